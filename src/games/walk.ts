import { type GameMap, openNeighbour } from "../grid/map.js";
import { type Action, DIRECTIONS } from "../language/ast.js";
import type { Effect, State } from "../play/rules.js";

/** A move of one tile. Walking into a wall is free, and the program goes on. */
export function walk(map: GameMap, state: State, { direction }: Action): Effect {
  const tile = openNeighbour(map, state.tile, DIRECTIONS.indexOf(direction));
  if (tile < 0) return { event: "bumped", state };
  return {
    event: "moved",
    state: { ...state, tile, steps: state.steps + 1, ...(tile === map.goal && { ending: "won" }) },
  };
}
