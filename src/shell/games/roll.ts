import { PLAIN_PHRASES } from "../../coach/phrases.js";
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
    ...helpSection("The language", Object.values(PLAIN_PHRASES)),
    "  Best is most bonuses, then fewest steps, then smallest size (a loop is 3).",
  ],
  commands: [],
};
