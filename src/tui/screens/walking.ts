import { DIRECTIONS } from "../../language/ast.js";
import { type Input, keyOf } from "../terminal/keys.js";
import type { View } from "../view.js";

/** The heading of an arrow key, with `prefix` for a key held with it; -1 for any other input. */
export function headingOf(input: Input, prefix = ""): number {
  return DIRECTIONS.findIndex((direction) => prefix + direction.toLowerCase() === keyOf(input));
}

/** After a game has ended its board stays in view, and a key that is still held must not start another. */
export function canWalk({ session }: View): boolean {
  return session.finished === undefined;
}
