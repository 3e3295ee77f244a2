import { gameOf } from "../../games/index.js";
import type { GameMap } from "../../grid/map.js";
import { formatProgram } from "../../language/print.js";
import { inBackground } from "../../solver/background.js";
import type { Aim, Finding } from "../../solver/finding.js";
import { DEFAULT_SECONDS, inTime } from "../../solver/time-limit.js";
import { trailAnimation } from "../animation.js";
import { type Command, type Context, refuseUsage, say } from "../command.js";
import { describeFinding, describeVerdict } from "../describe.js";
import { refuseUnsolvable } from "../hopeless.js";
import { sceneOfFinding } from "../scene.js";
import { onMap } from "../session.js";

export const check: Command = {
  name: "check",
  summary: "say whether the map can be won",
  async run({ session, watch }) {
    const { map } = onMap(session).loaded;
    const verdict = inTime(await inBackground("check", { map }, DEFAULT_SECONDS, watch));
    return { messages: [say(verdict.solvable ? "good" : "warning", describeVerdict(map, verdict))] };
  },
};

export async function findBest({ search, guide, watch }: Context, map: GameMap, aim: Aim): Promise<Finding> {
  const outcome = inTime(await search({ map, aim, seconds: DEFAULT_SECONDS }, watch));
  if (outcome === "unsolvable") refuseUnsolvable(map);
  if (aim === "optimum") guide.learn(map, outcome, watch);
  return outcome;
}

/** The full screen shows the answer in the program's box, so only a longer one is among the messages too. */
const SURE_TO_FIT = 220;

export const solve: Command = {
  name: "solve",
  takes: "[shortest]",
  summary: "show the best program (or the smallest) and its route",
  completes: ["shortest"],
  async run(context, argument) {
    if (!/^((--)?shortest)?$/i.test(argument)) refuseUsage(solve);
    const aim = argument ? "shortest" : "optimum";
    const table = onMap(context.session);
    const { map } = table.loaded;
    const finding = await findBest(context, map, aim);
    context.progress.noteAnswerShown(map);
    const scene = sceneOfFinding(map, finding);
    const [figures, ...caveats] = describeFinding(map, finding, aim);
    const messages = [say("good", figures), ...caveats.map((text) => say("warning", text))];
    const text = formatProgram(finding.program);
    if (!context.fullScreen || text.length > SURE_TO_FIT) messages.push(say("code", text));
    if (aim === "shortest" && !gameOf(map).rules.sizeCounts)
      messages.unshift(say("warning", "This game is scored by steps, so shortest changes nothing here."));
    return { session: { ...table, scene }, messages, animation: trailAnimation(scene) };
  },
};
