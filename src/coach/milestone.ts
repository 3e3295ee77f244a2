import { counted } from "../base/text.js";
import { levelsOf, type Place, starsAmong, starsOn } from "../course/course.js";
import type { NamedMap } from "../course/pack.js";
import type { Progress } from "../course/progress.js";
import { MAX_STARS } from "../play/score.js";
import type { Milestone } from "./win-card.js";

export function describeStars(progress: Progress, levels: readonly NamedMap[]): string {
  return `${starsAmong(progress, levels)} of ${levels.length * MAX_STARS} stars`;
}

/** What the win just recorded on a level has finished, if anything. `isFirstWin` is true if it had no stars before. */
export function milestoneAt(progress: Progress, place: Place, isFirstWin: boolean): Milestone | undefined {
  const { course, pack, index } = place;
  const all = levelsOf(course);
  const nextWorld = course[course.indexOf(pack) + 1];
  const unwonIn = (levels: readonly NamedMap[]) => levels.filter((level) => starsOn(progress, level) === 0).length;
  const isPerfect = (levels: readonly NamedMap[]) => starsAmong(progress, levels) === levels.length * MAX_STARS;
  const endsPack = index === pack.levels.length - 1;
  const name = pack.world ? `World ${pack.world.number}` : pack.title;

  if (course.length > 1 && unwonIn(all) === 0 && (isFirstWin || (endsPack && !nextWorld))) {
    const onward = isPerfect(all) ? "There are no more to be had." : "Can you get the rest?";
    const text = `You have won all ${all.length} levels, with ${describeStars(progress, all)}. ${onward}`;
    return { kind: "campaign", isGolden: true, heading: "You have finished Rollcode!", text };
  }
  if (unwonIn(pack.levels) === 0 && (isFirstWin || endsPack)) {
    const onward = nextWorld ? ` Next comes ${nextWorld.title}.` : "";
    const text = `You have ${describeStars(progress, pack.levels)} here.${onward}`;
    return {
      kind: pack.world ? "world" : "pack",
      isGolden: isPerfect(pack.levels),
      heading: `${name} complete!`,
      text,
    };
  }
  if (!endsPack) return undefined;
  const endsCampaign = course.length > 1 && !nextWorld;
  const left = counted(unwonIn(endsCampaign ? all : pack.levels), "more level");
  const [heading, whole] = endsCampaign
    ? ["The very last level!", "game"]
    : [`The last level of ${name}!`, pack.world ? "world" : "pack"];
  return { kind: "last-level", heading, text: `Win ${left} to finish the ${whole}.` };
}
