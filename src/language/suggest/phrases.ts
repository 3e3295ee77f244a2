import { type Action, action, MAX_OPEN_PASSES } from "../ast.js";
import { formatCommand, formatHead } from "../print.js";
import type { Toolbox } from "../toolbox.js";
import type { Head } from "./heads.js";
import { joinPieces, type Piece } from "./layout.js";

// What has been read of an open program, spelled as the language wants it.

/** Ends a reading. Nothing is tried again after a block has been begun, so the time stays linear however deep it is. */
export class Unclear extends Error {}

export function giveUp(): never {
  throw new Unclear();
}

/** One command, with all that it holds. */
export interface Phrase {
  readonly pieces: readonly Piece[];
  /** Set if it is a single action. */
  readonly action?: Action;
}

export interface Body {
  readonly phrases: readonly Phrase[];
  /** The line of its closing bracket. */
  readonly endLine: number;
}

/** More passes than this are more likely a slip in the number. */
const MOST_PASSES = 100;

export const piecesOf = (phrases: readonly Phrase[]) => phrases.flatMap(({ pieces }) => pieces);

export function bodyOf(phrases: readonly Phrase[], endLine?: number): Body {
  return { phrases, endLine: endLine ?? phrases.at(-1)?.pieces.at(-1)?.line ?? giveUp() };
}

export function enclosed(opening: string, line: number, { phrases, endLine }: Body): Piece[] {
  if (phrases.length === 0) giveUp();
  return [{ text: `${opening}<`, line }, ...piecesOf(phrases), { text: ">", line: endLine }];
}

/** The direction of a body that holds nothing else. */
export function onlyDirectionIn({ phrases }: Body) {
  const only = phrases.length === 1 ? phrases[0].action : undefined;
  return only?.colour ? undefined : only?.direction;
}

/** A loop repeats only so often: 12 passes are 2 of 6, and 11 are 9 and then 2. */
function loopPieces(passes: number, line: number, body: Body): Piece[] {
  if (passes <= MAX_OPEN_PASSES) return enclosed(`Loop<${passes}>`, line, body);
  if (passes > MOST_PASSES) giveUp();
  for (let inner = MAX_OPEN_PASSES; inner > 1; inner--) {
    if (passes % inner === 0)
      return loopPieces(passes / inner, line, { ...body, phrases: [{ pieces: loopPieces(inner, line, body) }] });
  }
  const copy = joinPieces(piecesOf(body.phrases).map(({ text }) => text));
  // Copies of copies would double the text at every level.
  if (copy.includes("Loop")) giveUp();
  const rest = passes % MAX_OPEN_PASSES;
  const tail = { text: rest === 1 ? copy : `Loop<${rest}><${copy}>`, line: body.endLine };
  return [...loopPieces(passes - rest, line, body), tail];
}

/** A test of one direction can be a `Cond` or an `If`. The player's own word stands if the toolbox has it. */
export function blockPhrase(head: Head, line: number, body: Body, toolbox: Toolbox, otherwise: Piece[] = []): Phrase {
  if (head.kind === "loop") return { pieces: loopPieces(head.passes, line, body) };
  const direction = otherwise.length === 0 ? onlyDirectionIn(body) : undefined;
  if (head.kind === "if" && direction && toolbox.includes("cond") && (head.saidCond || !toolbox.includes("if")))
    return actionPhrase(action(direction, head.colour), line, toolbox);
  return { pieces: [...enclosed(formatHead({ ...head, body: [] }), line, body), ...otherwise] };
}

export function actionPhrase(read: Action, line: number, toolbox: Toolbox): Phrase {
  if (!read.colour || toolbox.includes("cond")) return { pieces: [{ text: formatCommand(read), line }], action: read };
  const body = bodyOf([actionPhrase(action(read.direction), line, toolbox)]);
  return blockPhrase({ kind: "if", colour: read.colour, saidCond: false }, line, body, toolbox);
}
