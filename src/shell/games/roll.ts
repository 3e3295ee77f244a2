import { placeOf } from "../../grid/map.js";
import { helpSection } from "../help.js";
import type { Presentation } from "./presentation.js";

export const rollPresentation: Presentation = {
  status({ map, state, size }) {
    const { row, column } = placeOf(map, state.tile);
    return `Bonuses: ${state.bonuses}/${map.totalBonuses}  Steps: ${state.steps}  Size: ${size}  Row: ${row}  Column: ${column}`;
  },
  howToPlay: "Type commands such as Right Down, or hint.",
  rules: [
    ...helpSection("The language", [
      ["Up Down Left Right", "roll until a wall (or just U D L R)"],
      ["Right Cond<p><Up>", "stop on the first pink tile and turn up (p o y g)"],
      ["Loop<3><Right Up>", "repeat two actions, 0 to 5 times"],
      ["Function with Up Left", "call the one function: 1 to 3 actions, after with"],
    ]),
    "  Best is most bonuses, then fewest steps, then smallest size (a loop is 3).",
  ],
  commands: [],
};
