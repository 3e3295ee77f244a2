import { refuse } from "../../base/problem.js";
import { describeFinding, describeVerdict } from "../../coach/describe.js";
import { say } from "../../coach/message.js";
import { ANSWERS_HIDDEN, type NamedMap } from "../../course/pack.js";
import { gameOf } from "../../games/index.js";
import { isOpen } from "../../grid/map.js";
import { formatProgram } from "../../language/print.js";
import { trailAnimation } from "../../scene/animation.js";
import { sceneOfFinding } from "../../scene/scene.js";
import { inBackground } from "../../solver/background.js";
import type { Aim, Finding } from "../../solver/finding.js";
import { inTimeOrBound } from "../../solver/search.js";
import { DEFAULT_SECONDS } from "../../solver/time-limit.js";
import { hidesAnswer } from "../answers.js";
import { type Command, type Context, refuseUsage } from "../command.js";
import { refuseUnsolvable } from "../hopeless.js";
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

/** The answer, for showing. A win after it counts as helped. */
export async function findBest(context: Context, loaded: NamedMap, aim: Aim): Promise<Finding> {
  const { search, guide, progress, watch } = context;
  const { map } = loaded;
  if (hidesAnswer(context, loaded)) refuse("answers-hidden", `${ANSWERS_HIDDEN} Type hint if you are stuck.`);
  const outcome = await inTimeOrBound(map, watch, (watching) =>
    search({ map, aim, seconds: DEFAULT_SECONDS }, watching),
  );
  if (outcome === "unsolvable") refuseUnsolvable(map);
  if (aim === "optimum") guide.learn(map, outcome, watch);
  progress.noteAnswerShown(map);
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
    const finding = await findBest(context, table.loaded, aim);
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
