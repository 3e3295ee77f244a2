import { listed } from "../base/text.js";
import { describeBoard, type GameMap, type OpenPuzzle } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import { TOOL_WORDS, type Tool, toolsIn, toolsOnlyIn } from "../language/toolbox.js";
import type { Score } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import type { Guide } from "../solver/guide.js";
import { runsOf } from "../workbench/trial.js";
import { countedBonuses } from "./describe.js";

function describeTools(tools: readonly Tool[]): string {
  const names = tools.map((tool) => (tool === "function" ? "a function" : TOOL_WORDS[tool]));
  return names.length > 0 ? listed(names, "and") : "only the four directions";
}

/** In a printed program: each direction, colour and count. */
const BLANKABLE = /\b(?:Up|Down|Left|Right)\b|(?<=<)[poygt\d](?=>)/g;

/** All the hints of an open puzzle in order: par's tools, its outline, and then one more blank filled in at a time. */
export function cluesTo({ program, size, proven }: Finding): string[] {
  const text = formatProgram(program);
  const outlines = Array.from({ length: (text.match(BLANKABLE)?.length ?? 0) + 1 }, (_, filled) => {
    let seen = 0;
    return text.replace(BLANKABLE, (word) => (seen++ < filled ? word : "_"));
  });
  return [
    `${proven.size ? "Par" : "The best known program"} has size ${size}, and uses ${describeTools(toolsIn(program))}.`,
    ...outlines,
  ];
}

/** The next hint of an open puzzle. Each gives away a little more of par, until all of it is told. */
export function nextClue(guide: Guide, map: GameMap, par: Finding): { text: string; index: number; isLast: boolean } {
  const clues = cluesTo(par);
  const index = Math.min(guide.countHint(map), clues.length - 1);
  return { text: clues[index], index, isLast: index === clues.length - 1 };
}

export const BLANKS_MEAN = "Each _ is a direction, a colour, t or a number.";

/** For a win of an open puzzle that is short of three stars: the one thing to try next. */
export function adviceOn(map: OpenPuzzle, program: OpenProgram, score: Score, par: Finding): string {
  if (score.bonuses < map.totalBonuses) {
    const runs = runsOf(map, program);
    const index = runs.findIndex(({ board, state }) => state.bonuses < board.totalBonuses);
    const missed = countedBonuses(map, runs[index].board.totalBonuses - runs[index].state.bonuses);
    return `You have left ${missed}${runs.length > 1 ? ` on ${describeBoard(map, index)}` : ""}. The second star needs them all.`;
  }
  const unused = toolsOnlyIn(par.program, program);
  const how = unused.length > 0 ? `Try ${describeTools(unused)}.` : "Look for what repeats, or ask for a hint.";
  return `Size ${par.size} is enough, and yours is ${score.size}. ${how}`;
}
