import { gameOf } from "../../games/index.js";
import { type GameMap, isOpen } from "../../grid/map.js";
import { formatProgram } from "../../language/print.js";
import { inBackground } from "../../solver/background.js";
import type { Aim, Finding } from "../../solver/finding.js";
import { inTimeOrBound } from "../../solver/search.js";
import { DEFAULT_SECONDS } from "../../solver/time-limit.js";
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
    const verdict = await inTimeOrBound(map, watch, (watching) =>
      inBackground("check", { map }, DEFAULT_SECONDS, watching),
    );
    return { messages: [say(verdict.solvable ? "good" : "warning", describeVerdict(map, verdict))] };
  },
};

export async function findBest({ search, guide, watch }: Context, map: GameMap, aim: Aim): Promise<Finding> {
  const outcome = await inTimeOrBound(map, watch, (watching) =>
    search({ map, aim, seconds: DEFAULT_SECONDS }, watching),
  );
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
    const table = onMap(context.session);
    const { map } = table.loaded;
    const aim = argument && !isOpen(map) ? "shortest" : "optimum";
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
