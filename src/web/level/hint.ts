import { refuse } from "../../base/problem.js";
import { BLANKS_MEAN, nextClue } from "../../coach/clues.js";
import { describeVerdict } from "../../coach/describe.js";
import { type Message, say } from "../../coach/message.js";
import { coachingAt } from "../../coach/remedy.js";
import { causeOfSlip } from "../../coach/slip.js";
import { explainAdvice } from "../../coach/why.js";
import { type GameMap, isOpen } from "../../grid/map.js";
import { parseProgram } from "../../language/parse.js";
import { formatProgram } from "../../language/print.js";
import { playLine } from "../../play/game.js";
import { programOf } from "../../play/game-program.js";
import type { Bench } from "../../workbench/bench.js";
import type { Trial } from "../../workbench/trial.js";
import type { Desk } from "../desk.js";
/** `program` is the player's own with the hint followed, where the page can do that for them. */
export interface Hinted {
  readonly messages: readonly Message[];
  readonly program?: string;
}

async function clueOn({ guide }: Desk, map: GameMap): Promise<Hinted> {
  const par = (await guide.par(map)) ?? refuse("unsolvable", describeVerdict(map, { solvable: false }));
  const { text, index, isLast } = nextClue(guide, map, par);
  const onward = [index > 0 && BLANKS_MEAN, "Press Hint again for more."].filter(Boolean).join(" ");
  return { messages: [say(index === 0 ? "plain" : "code", text), ...(isLast ? [] : [say("quiet", onward)])] };
}

/** The next roll from where the program leaves the ball. */
async function adviceAfter({ guide }: Desk, { game, runs, size }: Trial): Promise<Hinted> {
  const advice = await guide.advise(game);
  if (!advice) {
    const remedy = size > 0 ? "Take your last move away, and ask again." : "This map cannot be won.";
    return { messages: [say("warning", `The target is out of reach from there. ${remedy}`)] };
  }
  const lead =
    runs[0].ending === "blocked"
      ? "In place of the move that hits the wall, try"
      : size > 0
        ? "Next, try"
        : "Begin with";
  const onward = playLine(game, parseProgram(advice.commands)).game;
  return {
    messages: [say("plain", `${lead} ${advice.commands}. ${explainAdvice(game, advice)}`)],
    program: formatProgram(programOf(onward)),
  };
}

export async function hintAt(desk: Desk, bench: Bench): Promise<Hinted> {
  const { map, state } = bench.trial.game;
  if (isOpen(map)) return clueOn(desk, map);
  if (bench.problem) return { messages: [say("warning", `Mend this first. ${causeOfSlip(bench.problem)}`)] };
  if (state.ending !== "won") return adviceAfter(desk, bench.trial);
  const coaching = coachingAt(bench, await desk.guide.par(map));
  return { messages: [say("plain", coaching?.text ?? "You need no hint. Press Run!")], program: coaching?.program };
}
