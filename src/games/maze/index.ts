import { stateAtStart } from "../../play/rules.js";
import type { GridGame } from "../grid-game.js";
import { walk } from "../walk.js";

export const maze: GridGame = {
  rules: { colours: false, sizeCounts: false, start: stateAtStart, act: walk },
  notations: [
    { game: "maze", symbols: ".#     SG", startName: "start", goalName: "goal", ragged: true, separator: "" },
  ],
  words: { player: "player", goal: "goal", bonus: "bonus", bonuses: "bonuses", moves: "moves" },
};
