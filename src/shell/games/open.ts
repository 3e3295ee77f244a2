import { phrasesOn } from "../../coach/phrases.js";
import type { OpenPuzzle } from "../../grid/map.js";
import { helpSection } from "../help.js";
import type { Presentation } from "./presentation.js";

export function openPresentation(puzzle: OpenPuzzle): Presentation {
  const { toolbox, boards } = puzzle;
  return {
    status({ map, state, size, boards: scenes = [] }) {
      const won = scenes.filter(({ ending }) => ending === "won").length;
      const tally = boards.length > 1 ? `  Boards won: ${won}/${boards.length}` : "";
      return `Bonuses: ${state.bonuses}/${map.totalBonuses}  Steps: ${state.steps}  Size: ${size}${tally}`;
    },
    howToPlay: `Type a whole program: it runs ${boards.length > 1 ? "on every board" : "from the start"}.`,
    rules: [
      ...helpSection("This puzzle's toolbox", phrasesOn(puzzle)),
      ...(toolbox.includes("until") || toolbox.includes("if")
        ? ["  Looking for a colour stops a rolling ball on the first tile of that colour."]
        : []),
      "  Best is the smallest program that wins every board with every bonus.",
    ],
    unlisted: ["undo", "redo", "save", "play"],
    commands: [],
  };
}
