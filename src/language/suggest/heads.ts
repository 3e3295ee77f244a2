import type { Colour } from "../ast.js";
import { readCount } from "./commands.js";
import type { Cursor } from "./cursor.js";

/** What a block of an open puzzle begins with, before the commands that it holds. */
export type Head =
  | { readonly kind: "loop"; readonly passes: number }
  | { readonly kind: "until"; readonly colour: Colour | "t" }
  | { readonly kind: "if"; readonly colour: Colour; readonly saidCond: boolean };

const FOREVER: Head = { kind: "until", colour: "t" };

/** `until pink`, `Until<p>`, `until you reach the target`, `while not pink`, `forever`, `while (true)`. */
function readUntil(cursor: Cursor): Head | undefined {
  if (cursor.take("forever")) return FOREVER;
  const word = cursor.take("until") ?? cursor.take("while");
  if (!word) return undefined;
  cursor.skipBrackets();
  if (word.kind === "while" && cursor.take("forever")) return FOREVER;
  if (word.kind === "while" && !cursor.take("not")) return undefined;
  cursor.take("reach");
  const colour = cursor.take("colour")?.colour ?? (cursor.take("target") && "t");
  return colour && { kind: "until", colour };
}

/** `Loop<3>`, `repeat 3 times`, `3 times`, or an `until` with or without a `repeat` before it. */
function readRepetition(cursor: Cursor): Head | undefined {
  const isNamed = cursor.take("loop") !== undefined;
  if (isNamed) cursor.skipBrackets();
  const passes = readCount(cursor, !isNamed);
  if (passes === undefined) return readUntil(cursor);
  cursor.attempt(() => cursor.take("close") && cursor.take("times"));
  return { kind: "loop", passes };
}

/** `If<p>`, `if pink`, `Cond(p)`. */
function readTest(cursor: Cursor): Head | undefined {
  const word = cursor.take("if") ?? cursor.take("cond");
  if (word) cursor.skipBrackets();
  const colour = word && cursor.take("colour")?.colour;
  return colour && { kind: "if", colour, saidCond: word?.kind === "cond" };
}

/** Stops before the bracket that closes the head's own, if it has one. */
export function readHead(cursor: Cursor): Head | undefined {
  return cursor.attempt(() => readRepetition(cursor)) ?? cursor.attempt(() => readTest(cursor));
}

export const repeatsForever = (head: Head | undefined) => head?.kind === "until" && head.colour === "t";
