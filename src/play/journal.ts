import { refuse } from "../base/problem.js";
import { itemsOf } from "../base/stack.js";
import type { GameMap } from "../grid/map.js";
import { parseProgram } from "../language/parse.js";
import { formatProgram } from "../language/print.js";
import { type Game, newGame, playLine, redo, undo } from "./game.js";
import type { Rules } from "./rules.js";

/** All that was done in a game, as text. Doing it again rebuilds the game exactly, with what can be undone and redone. */
export function journalOf(game: Game): string[] {
  return itemsOf(game.journal).map((deed) => (typeof deed === "string" ? deed : (deed.source ?? formatProgram(deed))));
}

export function replay(rules: Rules, map: GameMap, journal: readonly string[]): Game {
  const broken = () => refuse("invalid-journal", "The history does not fit the map.");
  let game = newGame(rules, map);
  for (const line of journal) {
    if (line === "undo" || line === "redo") game = { undo, redo }[line](game) ?? broken();
    else game = playLine(game, parseProgram(line, { functionBody: game.functionBody, colours: rules.colours })).game;
  }
  return game.state.ending ? broken() : game;
}
