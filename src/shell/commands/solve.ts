import { refuse } from "../../base/problem.js";
import type { GameMap } from "../../grid/map.js";
import { formatProgram } from "../../language/print.js";
import type { Aim, Finding } from "../../solver/finding.js";
import { checkMap, verdictOn } from "../../solver/search.js";
import { DEFAULT_SECONDS, refuseTimeout } from "../../solver/time-limit.js";
import { trailAnimation } from "../animation.js";
import { describeFinding, describeVerdict } from "../describe.js";
import { sceneOfFinding } from "../scene.js";
import { type Command, type Context, loadedIn, refuseUsage, say } from "../session.js";

/** Only a hard Rescue map needs this long, and the prompt waits meanwhile. */
const CHECK_SECONDS = 2;

export function refuseUnsolvable(map: GameMap): never {
  return refuse("unsolvable", describeVerdict(map, verdictOn(map, false)));
}

export const check: Command = {
  name: "check",
  summary: "say whether the map can be won",
  run({ session }) {
    const { map } = loadedIn(session);
    const verdict = checkMap(map, CHECK_SECONDS);
    return { messages: [say(verdict.solvable ? "good" : "warning", describeVerdict(map, verdict))] };
  },
};

export async function findBest({ search, guide, watch }: Context, map: GameMap, aim: Aim): Promise<Finding> {
  const outcome = await search({ map, aim, seconds: DEFAULT_SECONDS }, watch);
  if (outcome === "timeout") refuseTimeout();
  if (outcome === "unsolvable") refuseUnsolvable(map);
  if (aim === "optimum") guide.learn(map, outcome, watch);
  return outcome;
}

export const solve: Command = {
  name: "solve",
  takes: "[shortest]",
  summary: "show the best program (or the smallest) and its route",
  completes: ["shortest"],
  async run(context, argument) {
    if (!/^((--)?shortest)?$/i.test(argument)) refuseUsage(solve);
    const aim = argument ? "shortest" : "optimum";
    const { map } = loadedIn(context.session);
    const finding = await findBest(context, map, aim);
    const scene = sceneOfFinding(map, finding);
    const [figures, ...caveats] = describeFinding(map, finding, aim);
    const messages = [
      say("good", figures),
      ...caveats.map((text) => say("warning", text)),
      say("code", formatProgram(finding.program)),
    ];
    return { session: { ...context.session, scene }, messages, animation: trailAnimation(scene) };
  },
};
