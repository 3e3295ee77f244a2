import type { OpenPuzzle } from "../../grid/map.js";
import { MAX_OPEN_PASSES } from "../../language/ast.js";
import { EXAMPLES } from "../../language/constructs.js";
import type { Tool } from "../../language/toolbox.js";
import { helpSection } from "../help.js";
import type { Presentation } from "./presentation.js";

const HELP: Record<Tool, readonly (readonly string[])[]> = {
  cond: [[`Right ${EXAMPLES.condition}`, "stop on the first pink tile and turn up (p o y g)"]],
  loop: [[EXAMPLES.loop, `repeat any commands, 0 to ${MAX_OPEN_PASSES} times; loops may hold loops`]],
  until: [
    [EXAMPLES.until, "repeat until the ball is on pink (p o y g)"],
    ["Until<t><Right Up>", "repeat until the ball is at the target"],
  ],
  if: [[EXAMPLES.if, "on pink go up, and otherwise down; Else is optional"]],
  function: [[EXAMPLES.functions, "F1, F2 and F3 may call each other, and themselves"]],
};

export function openPresentation({ toolbox, boards }: OpenPuzzle): Presentation {
  return {
    status({ map, state, size, boards: scenes = [] }) {
      const won = scenes.filter(({ ending }) => ending === "won").length;
      const tally = boards.length > 1 ? `  Boards won: ${won}/${boards.length}` : "";
      return `Bonuses: ${state.bonuses}/${map.totalBonuses}  Steps: ${state.steps}  Size: ${size}${tally}`;
    },
    howToPlay: `Type a whole program: it runs from the start${boards.length > 1 ? ", on every board" : ""}.`,
    rules: [
      ...helpSection("This puzzle's toolbox", [
        ["Up Down Left Right", "roll until a wall (or just U D L R)"],
        ...toolbox.flatMap((tool) => HELP[tool]),
      ]),
      ...(toolbox.includes("until") || toolbox.includes("if")
        ? ["  Looking for a colour stops a rolling ball on the first tile of that colour."]
        : []),
      "  Best is the smallest program that wins every board with every bonus.",
    ],
    commands: [],
  };
}
