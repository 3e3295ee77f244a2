import { type Program, sizeOf } from "../../language/ast.js";
import type { Deadline } from "../deadline.js";
import { ACTIONS, automatonOfList } from "./automaton.js";
import { smallestProgram } from "./smallest.js";

/** Past this many actions the search's tables would take more memory than a shorter listing is worth. */
export const MAX_COMPRESSIBLE = 400_000;

export function plainProgram(symbols: readonly number[]): Program {
  return { commands: symbols.map((symbol) => ACTIONS[symbol]) };
}

/** One list of actions written with loops and a function, as well as time allows. */
export function compress(symbols: readonly number[], deadline: Deadline): Program {
  const plain = plainProgram(symbols);
  if (symbols.length > MAX_COMPRESSIBLE) return plain;
  return (
    smallestProgram(automatonOfList(symbols), { knownSize: sizeOf(plain), stepsMatter: false, deadline })?.program ??
    plain
  );
}
