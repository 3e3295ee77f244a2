import type { Problem } from "../base/problem.js";
import { withCommas } from "../base/text.js";
import { type GameMap, isOpen } from "../grid/map.js";
import { allCommandsOf, type OpenCommand, type Span } from "../language/ast.js";
import type { Move } from "../play/run.js";
import { depthAfter } from "./tokens.js";
import { type Run, type Trial, trialOf, tryText } from "./trial.js";
import type { Writing } from "./writing.js";

/** A text is run again after every key, so one that is longer than this is not edited here. */
export const LONGEST_EDITED = 20_000;
export const TOO_LONG = `The editor holds ${withCommas(LONGEST_EDITED)} characters at most.`;

/** The program editor's state. It knows nothing of a terminal. */
export interface Bench {
  readonly writing: Writing;
  /** What is wrong with the text as it stands. */
  readonly problem?: Problem;
  /** The run of the text or, while that has a problem, of the last one that had none or lacked only brackets. */
  readonly trial: Trial;
  /** The last run that was surely meant. The L that begins `Loop` is a whole program too, but only by chance. */
  readonly meant: Trial;
}

/** In an open puzzle most typing is inside a block, so a text that only lacks its last brackets is tried with them. */
function tryClosed(map: GameMap, text: string, { code }: Problem): Trial | undefined {
  const closed =
    isOpen(map) && code === "unclosed-bracket" ? tryText(map, `${text}\n${">".repeat(depthAfter(text))}`) : undefined;
  return closed?.ok ? closed.value : undefined;
}

/** One letter, or a function's name after `with`: either may be only the beginning of what is meant. */
const MAY_GO_ON = /(?:^|[^a-z])[a-z]$|with\s+f\d$/i;

function tried(writing: Writing, meant: Trial): Bench {
  const { text, cursor, streak } = writing;
  const result = tryText(meant.game.map, text);
  const problem = result.ok ? undefined : result.error;
  const trial = (result.ok ? result.value : tryClosed(meant.game.map, text, result.error)) ?? meant;
  const mayGoOn = streak === "typing" && MAY_GO_ON.test(text.slice(Math.max(0, cursor - 20), cursor));
  return { writing, problem, trial, meant: mayGoOn ? meant : trial };
}

export function openBench(map: GameMap, writing: Writing): Bench {
  return tried({ ...writing, streak: undefined }, trialOf(map, ""));
}

export function rewritten(bench: Bench, writing: Writing): Bench {
  if (writing.text !== bench.writing.text) return tried(writing, bench.meant);
  return { ...bench, writing, meant: writing.streak ? bench.meant : bench.trial };
}

/**
 * The move after which the ghost ball is shown: the last of the command under the cursor. Between two commands that
 * is the one before. Inside a function, or an open puzzle's block, it is the first time that the action there runs.
 */
export function moveAtCursor({ writing: { text, cursor }, problem, trial }: Bench, { moves }: Run): Move | undefined {
  // At the very end of the text, where the cursor rests, the ghost shows where the whole program leaves the ball.
  if (problem || text.slice(cursor).trim() === "") return moves.at(-1);
  const { program, game } = trial;
  const hasBegun = ({ span }: OpenCommand) => span !== undefined && span.start <= cursor;
  const index = program.commands.findLastIndex(hasBegun);
  const { start = 0, end = 0 } = program.commands[index]?.span ?? {};
  const inner = allCommandsOf(program).filter(
    (each) => each.kind === "action" && hasBegun(each) && (each.span?.start ?? 0) > start,
  );
  const action = inner.sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0)).at(-1);
  const isInside = action && ((action.span?.start ?? 0) >= end || (isOpen(game.map) && cursor < end));
  const firstRun = isInside ? moves.find(({ instruction }) => instruction.action === action) : undefined;
  return firstRun ?? moves.findLast(({ instruction }) => instruction.commandIndex <= index);
}

/** The word or the one character that a problem points at. */
export function placeOfProblem(text: string, { line = 1, column = 1 }: Problem): Span {
  const lines = text.split("\n");
  const lead = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const start = lead.join("\n").length;
  return { start, end: start + (/^(?:[\p{L}\d]+|.)/u.exec(text.slice(start))?.[0].length ?? 0) };
}
