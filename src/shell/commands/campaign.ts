import { tabulate } from "../../base/text.js";
import { formatStars } from "../../play/score.js";
import { campaignLevels, campaignWorlds, nextLevelIndex } from "../../store/campaign.js";
import type { Progress } from "../../store/progress.js";
import { type Command, type Context, type Reply, say } from "../command.js";
import { describeStars } from "../milestone.js";
import { mapBehind } from "../session.js";
import { SHORTEST_MARK } from "../win-card.js";
import { begin } from "./play.js";

export function levelList(progress: Progress): string[] {
  const rows = tabulate(
    campaignLevels().map(({ name, map }) => {
      const { stars = 0, shortest, helped } = progress.best(map) ?? {};
      const marks = [shortest && `${SHORTEST_MARK} shortest`, helped && "helped"].filter(Boolean).join(", ");
      return [formatStars(stars), name, map.title ?? "", marks];
    }),
  );
  const lines = campaignWorlds().flatMap(({ name, levels }) => [
    name,
    ...rows.splice(0, levels.length).map((row) => `  ${row}`),
  ]);
  return [...lines, describeStars(progress, campaignLevels())];
}

function playLevel(context: Context, index: number): Promise<Reply> {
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
