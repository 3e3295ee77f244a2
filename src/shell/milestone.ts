import { counted } from "../base/text.js";
import { MAX_STARS } from "../play/score.js";
import { campaignLevels, campaignWorlds, LEVELS_PER_WORLD, starsAmong, starsOn } from "../store/campaign.js";
import type { NamedMap } from "../store/map-file.js";
import type { Progress } from "../store/progress.js";
import type { Milestone } from "./win-card.js";

export function describeStars(progress: Progress, levels: readonly NamedMap[]): string {
  return `${starsAmong(progress, levels)} of ${levels.length * MAX_STARS} stars`;
}

/** What the win just recorded on a level has finished, if anything. `isFirstWin` is true if it had no stars before. */
export function milestoneAt(progress: Progress, levelIndex: number, isFirstWin: boolean): Milestone | undefined {
  const all = campaignLevels();
  const worldIndex = Math.floor(levelIndex / LEVELS_PER_WORLD);
  const [world, nextWorld] = campaignWorlds().slice(worldIndex);
  const unwonIn = (levels: readonly NamedMap[]) => levels.filter((level) => starsOn(progress, level) === 0).length;
  const endsWorld = world.levels.at(-1) === all[levelIndex];

  if (unwonIn(all) === 0 && (isFirstWin || (endsWorld && !nextWorld))) {
    const isPerfect = starsAmong(progress, all) === all.length * MAX_STARS;
    const onward = isPerfect ? "Type generate for new maps, or edit to draw your own." : "Can you get the rest?";
    const text = `You have won all ${all.length} levels, with ${describeStars(progress, all)}. ${onward}`;
    return { kind: "campaign", isGolden: true, heading: "You have finished Rollcode!", text };
  }
  if (unwonIn(world.levels) === 0 && (isFirstWin || endsWorld)) {
    const onward = nextWorld ? ` Next comes ${nextWorld.name}.` : "";
    const text = `You have ${describeStars(progress, world.levels)} here.${onward}`;
    return {
      kind: "world",
      isGolden: starsAmong(progress, world.levels) === world.levels.length * MAX_STARS,
      heading: `World ${worldIndex + 1} complete!`,
      text,
    };
  }
  if (!endsWorld) return undefined;
  const left = unwonIn(nextWorld ? world.levels : all);
  const [heading, whole] = nextWorld
    ? [`The last level of World ${worldIndex + 1}!`, "world"]
    : ["The very last level!", "game"];
  return { kind: "last-level", heading, text: `Win ${counted(left, "more level")} to finish the ${whole}.` };
}
