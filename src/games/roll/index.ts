import type { Notation } from "../../grid/notation.js";
import type { GridGame } from "../grid-game.js";
import { rollRules } from "./rules.js";

const symbols: Notation = {
  game: "roll",
  symbols: "-*poygb@t",
  startName: "ball",
  goalName: "target",
  ragged: false,
  separator: " ",
};
const digits: Notation = { ...symbols, symbols: "01234 567", separator: "" };

export const roll: GridGame = {
  rules: rollRules,
  notations: [symbols, digits],
  words: {
    player: "ball",
    goal: "target",
    bonus: "bonus",
    bonuses: "bonuses",
    moves: "rolls",
    stops: "stops at a wall",
  },
};
