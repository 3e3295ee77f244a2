import { gameOf } from "../games/index.js";
import { sizeOf } from "../language/ast.js";
import { Deadline } from "./deadline.js";
import type { Finding, Task } from "./finding.js";
import { ACTIONS } from "./program/automaton.js";
import { compress, plainProgram } from "./program/compress.js";

const COMPRESSION_MS = 500;

/** A walk, given by its headings, as a finding of a one-tile game. Only that one walk is compressed, so size is never proven. */
export function findingOfWalk(
  task: Task,
  headings: readonly number[],
  proven: { bonuses: boolean; steps: boolean },
  stepsAtLeast: number,
): Finding {
  const { map, from, aim, deadline } = task;
  const { rules } = gameOf(map);
  const end = headings.reduce((state, heading) => rules.act(map, state, ACTIONS[heading], undefined).state, from);
  const time = Math.max(COMPRESSION_MS / 10, deadline.within(COMPRESSION_MS).remaining());
  const program = aim === "route" ? plainProgram(headings) : compress(headings, Deadline.after(time));
  const figures = { bonuses: end.bonuses - from.bonuses, steps: headings.length, size: sizeOf(program) };
  return { program, ...figures, proven: { ...proven, size: false }, stepsAtLeast };
}
