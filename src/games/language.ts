import { headed } from "../base/problem.js";
import { type GameMap, isOpen } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import type { Context } from "../language/check.js";
import { constructsUpTo } from "../language/constructs.js";
import { parseOpenProgram, parseProgram } from "../language/parse.js";
import { constructsOf } from "../language/toolbox.js";
import { gameOf } from "./index.js";

/** How programs for a map are read. */
export function languageOf(map: GameMap): Required<Pick<Context, "colours" | "constructs">> {
  const { colours } = gameOf(map).rules;
  if (isOpen(map)) return { colours, constructs: constructsOf(map.toolbox) };
  return { colours, constructs: constructsUpTo(map.teaches).filter((each) => colours || each !== "condition") };
}

/** Reads a whole program in the language that a map has. */
export function parseFor(map: GameMap, source: string | Uint8Array): OpenProgram {
  return isOpen(map) ? parseOpenProgram(source, map.toolbox) : parseProgram(source, languageOf(map));
}

export function programFor(map: GameMap, source: string | Uint8Array): OpenProgram {
  return headed("Invalid program", () => parseFor(map, source));
}
