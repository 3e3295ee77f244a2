import { capitalised, tabulate } from "../../base/text.js";
import { formatStars, MAX_STARS } from "../../play/score.js";
import { campaignLevels, LEVELS_PER_WORLD, nextLevelIndex, starsOn } from "../../store/campaign.js";
import type { Progress } from "../../store/progress.js";
import { type Command, type Context, type Reply, say } from "../command.js";
import { mapBehind } from "../session.js";
import { begin } from "./play.js";

export function worldName(levelIndex: number): string {
  return `World ${Math.floor(levelIndex / LEVELS_PER_WORLD) + 1}: ${capitalised(campaignLevels()[levelIndex].map.teaches ?? "")}`;
}

export function starTotal(progress: Progress): string {
  const all = campaignLevels();
  return `${all.reduce((sum, level) => sum + starsOn(progress, level), 0)} of ${all.length * MAX_STARS} stars`;
}

export function levelList(progress: Progress): string[] {
  const rows = tabulate(
    campaignLevels().map((level) => [formatStars(starsOn(progress, level)), level.name, level.map.title ?? ""]),
  );
  const lines = rows.flatMap((row, index) =>
    index % LEVELS_PER_WORLD === 0 ? [worldName(index), `  ${row}`] : `  ${row}`,
  );
  return [...lines, starTotal(progress)];
}

export function playLevel(context: Context, index: number): Promise<Reply> {
  return begin(context, { loaded: campaignLevels()[index] });
}

export const levels: Command = {
  name: "levels",
  summary: "show the levels and your stars",
  run({ session, progress, fullScreen }) {
    progress.refresh();
    if (!fullScreen) return { page: levelList(progress) };
    const front = session.mode === "lobby" ? session.behind : session;
    return { session: { mode: "lobby", behind: front?.mode === "box" ? front : mapBehind(front) } };
  },
};

export const next: Command = {
  name: "next",
  summary: "play the next level",
  run(context) {
    const { session, progress } = context;
    progress.refresh();
    const index = nextLevelIndex(progress, mapBehind(session)?.loaded.map);
    return index >= 0
      ? playLevel(context, index)
      : { messages: [say("good", "Every level has three stars. Well done! Type generate for a new map.")] };
  },
};
