import { type GameMap, Tile } from "../../grid/map.js";
import { hasTile, withTile } from "../../grid/tile-set.js";
import { type Rules, stateAtStart } from "../../play/rules.js";
import type { GridGame } from "../grid-game.js";
import { walk } from "../walk.js";

export const CELL_ENERGY = 3;
const USUAL_ENERGY = 12;

export function startingEnergy(map: GameMap): number {
  return map.energy ?? USUAL_ENERGY;
}

const rules: Rules = {
  colours: false,
  sizeCounts: false,
  start: (map) => ({ ...stateAtStart(map), energy: startingEnergy(map) }),

  // The order matters: a cell reached on the last unit saves the robot, and so does the exit.
  act(map, before, action) {
    const { event, state } = walk(map, before, action);
    if (event === "bumped") return { event, state };
    const { tile, taken, bonuses, energy = 0 } = state;
    if (map.tiles[tile] === Tile.Bonus && !hasTile(taken, tile)) {
      return {
        event,
        state: { ...state, taken: withTile(taken, tile), bonuses: bonuses + 1, energy: energy - 1 + CELL_ENERGY },
      };
    }
    return {
      event,
      state: { ...state, energy: energy - 1, ...(energy <= 1 && !state.ending && { ending: "stranded" }) },
    };
  },
};

export const rescue: GridGame = {
  rules,
  notations: [
    {
      game: "rescue",
      symbols: ".#    CRE",
      startName: "robot",
      goalName: "exit",
      ragged: true,
      hasEnergy: true,
      separator: "",
    },
  ],
  words: {
    player: "robot",
    goal: "exit",
    bonus: "cell",
    bonuses: "cells",
    moves: "moves",
    won: "The robot has escaped.",
  },
};
