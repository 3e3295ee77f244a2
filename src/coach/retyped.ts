import { attempt } from "../base/problem.js";
import { languageOf } from "../games/language.js";
import { type Program, withCommands } from "../language/ast.js";
import { expand } from "../language/expand.js";
import { parseProgram } from "../language/parse.js";
import { formatCommand, formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { entriesOf } from "../play/history.js";
import { runProgram } from "../play/run.js";
import { LONGEST_EDITED } from "../workbench/bench.js";

export const RETYPED = "That looks like a whole program, but the ball was not at the start.";

function beginsWithGame(program: Program, { done, state }: Game): boolean {
  const actions = expand(program);
  if (actions.length <= state.steps) return false;
  return entriesOf(done).every(
    ({ instruction }, index) =>
      actions[index] && formatCommand(instruction.action) === formatCommand(actions[index].action),
  );
}

/**
 * The `run` line to offer for a chain that was meant for the start, though the game had moved on. It is taken to be so
 * if it wins from there, or if it repeats the game so far and fails here but not there.
 */
export function runInstead(before: Game, line: string, failsHere: boolean): string | undefined {
  const { rules, map, done, functionBody } = before;
  if (!done || line.length > LONGEST_EDITED) return undefined;
  const parsed = attempt(() => parseProgram(line, { ...languageOf(map), functionBody }));
  if (!parsed.ok) return undefined;
  const program = withCommands({ functionBody, ...parsed.value }, parsed.value.commands);
  const { outcome, steps } = runProgram(rules, map, program);
  const isWhole = outcome === "won" ? steps > 1 : failsHere && outcome === "stopped" && beginsWithGame(program, before);
  return isWhole ? `run ${formatProgram(program)}` : undefined;
}
