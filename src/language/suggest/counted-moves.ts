import { type Action, action } from "../ast.js";
import { readCount } from "./commands.js";
import { Cursor } from "./cursor.js";
import type { Placed, Reading } from "./reading.js";
import { GAP, type Token } from "./tokens.js";

// Moves with a number of tiles: `right 3`, `3 right`, `right x3`, `move right 2 steps`.

/** A larger number is more likely a slip, and would make a suggestion that nobody reads. */
const MOST_TILES = 50;

/** The tokens in runs that no comma, stop or line break parts. */
function phrasesOf(tokens: readonly Token[]): Token[][] {
  const phrases: Token[][] = [];
  for (const token of tokens) {
    if (token.gap > GAP.space || phrases.length === 0) phrases.push([]);
    phrases[phrases.length - 1].push(token);
  }
  return phrases;
}

function readTileCount(cursor: Cursor): number | undefined {
  const count = readCount(cursor, false);
  if (count !== undefined) cursor.take("steps");
  return count;
}

interface Counted extends Placed<Action> {
  readonly count: number;
}

function readPhrase(phrase: readonly Token[], countComes: "first" | "last"): Counted[] | undefined {
  const cursor = new Cursor(phrase);
  const moves: Counted[] = [];
  while (cursor.peek()) {
    const before = countComes === "first" ? readTileCount(cursor) : undefined;
    const move = cursor.take("direction");
    if (!move) return undefined;
    const count = countComes === "last" ? readTileCount(cursor) : before;
    moves.push({ command: action(move.direction), line: move.line, count: count ?? 1 });
  }
  return moves;
}

const readingsOf = (phrase: readonly Token[]) =>
  [readPhrase(phrase, "first"), readPhrase(phrase, "last")].filter((moves) => moves !== undefined);

const has = (tokens: readonly Token[], kind: Token["kind"]) => tokens.some((token) => token.kind === kind);

/** Whether a text is nothing but moves, some of them with a number. */
export function countsMoves(tokens: readonly Token[]): boolean {
  return has(tokens, "number") && phrasesOf(tokens).every((phrase) => readingsOf(phrase).length > 0);
}

/** The moves written out, for a game in which each goes one tile. */
export function readCountedMoves(tokens: readonly Token[]): Reading | undefined {
  if (!has(tokens, "number")) return undefined;
  const commands: Placed<Action>[] = [];
  for (const phrase of phrasesOf(tokens)) {
    const [moves, rival] = readingsOf(phrase);
    // The number in `right 2 up` may belong to either move, and the one in `left up right 3 times` to all of them.
    if (!moves || (rival && has(phrase, "number"))) return undefined;
    if (has(phrase, "times") && moves.length > 1 && moves.some(({ count }) => count === 1)) return undefined;
    if (moves.some(({ count }) => count < 1 || count > MOST_TILES)) return undefined;
    for (const { count, ...move } of moves) commands.push(...Array(count).fill(move));
  }
  return { commands };
}
