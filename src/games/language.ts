import type { GameMap } from "../grid/map.js";
import type { Context } from "../language/check.js";
import { constructsUpTo } from "../language/constructs.js";
import { gameOf } from "./index.js";

/** How programs for a map are read. */
export function languageOf(map: GameMap): Required<Pick<Context, "colours" | "constructs">> {
  const { colours } = gameOf(map).rules;
  return { colours, constructs: constructsUpTo(map.teaches).filter((each) => colours || each !== "condition") };
}
