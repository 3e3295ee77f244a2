import { isMidWord } from "../../coach/remedy.js";
import type { Span } from "../../language/ast.js";
import type { Listing } from "../../scene/scene.js";
import { type Bench, placeOfProblem } from "../../workbench/bench.js";
import { indexOfFailed, moveIntoWall } from "../../workbench/trial.js";
import type { ChangeWriting } from "../level/use-program.js";

export interface EditorProps {
  readonly bench: Bench;
  readonly change: ChangeWriting;
  /** While a run is on show: the command that is running. */
  readonly listing?: Listing;
}

/** Where the program goes wrong: a mistake in it, or else the move that hits a wall. */
export function troubleIn(bench: Bench): Span | undefined {
  const { problem, writing, trial } = bench;
  if (problem) return isMidWord(bench) ? undefined : placeOfProblem(writing.text, problem);
  return moveIntoWall(trial.runs[indexOfFailed(trial)])?.instruction.action.span;
}
