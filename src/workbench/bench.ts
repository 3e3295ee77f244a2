import { attempt, type Problem, type Result } from "../base/problem.js";
import { gameOf } from "../games/index.js";
import { languageOf } from "../games/language.js";
import type { GameMap } from "../grid/map.js";
import type { Program, Span } from "../language/ast.js";
import { parseProgram } from "../language/parse.js";
import { newGame, playLine, type Turn } from "../play/game.js";
import type { Move } from "../play/run.js";
import type { Writing } from "./writing.js";

/** A text is run again after every key, so one that is longer than this is not edited here. */
export const LONGEST_EDITED = 20_000;

/** A whole program, run from the map's start. */
export interface Trial extends Turn {
  readonly program: Program;
}

/** The program editor's state. It knows nothing of a terminal. */
export interface Bench {
  readonly writing: Writing;
  /** What is wrong with the text as it stands. */
  readonly problem?: Problem;
  /** The run of the text or, while that has a problem, of the last one that had none. */
  readonly trial: Trial;
}

export function trialOf(map: GameMap, program: Program): Trial {
  return { program, ...playLine(newGame(gameOf(map).rules, map), program) };
}

export function tryText(map: GameMap, text: string): Result<Trial> {
  return attempt(() => trialOf(map, parseProgram(text, languageOf(map))));
}

function tried(writing: Writing, lastGood: Trial): Bench {
  const result = tryText(lastGood.game.map, writing.text);
  return result.ok ? { writing, trial: result.value } : { writing, problem: result.error, trial: lastGood };
}

export function openBench(map: GameMap, writing: Writing): Bench {
  return tried(writing, trialOf(map, { commands: [] }));
}

export function rewritten(bench: Bench, writing: Writing): Bench {
  return writing.text === bench.writing.text ? { ...bench, writing } : tried(writing, bench.trial);
}

export function blockedMove({ moves }: Turn): Move | undefined {
  const last = moves.at(-1);
  return last?.event === "blocked" ? last : undefined;
}

/**
 * The move after which the ghost ball is shown: the last of the command under the cursor. Between two commands that
 * is the one before. In the function's own actions, it is the first time that the action under the cursor runs.
 */
export function moveAtCursor({ writing: { cursor }, problem, trial: { program, moves } }: Bench): Move | undefined {
  if (problem) return moves.at(-1);
  const hasBegun = ({ span }: { span?: Span }) => span !== undefined && span.start <= cursor;
  const action = program.functionBody?.findLast(hasBegun);
  // At the very end of the text, where the cursor rests, the ghost shows where the whole program leaves the ball.
  const isInFunction = action && cursor < (program.functionBody?.at(-1)?.span?.end ?? 0);
  const firstRun = isInFunction ? moves.find(({ instruction }) => instruction.action === action) : undefined;
  return firstRun ?? moves.findLast(({ instruction }) => hasBegun(instruction.command));
}

/** The word or the one character that a problem points at. */
export function placeOfProblem(text: string, { line = 1, column = 1 }: Problem): Span {
  const lines = text.split("\n");
  const lead = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const start = lead.join("\n").length;
  return { start, end: start + (/^(?:[\p{L}\d]+|.)/u.exec(text.slice(start))?.[0].length ?? 0) };
}
