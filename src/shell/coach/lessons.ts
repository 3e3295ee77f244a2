import type { GameMap } from "../../grid/map.js";
import type { Score } from "../../play/score.js";
import { campaignLevels } from "../../store/campaign.js";
import type { Progress } from "../../store/progress.js";

const MEANING = {
  par: "Par is the best that any program can do. Match it for three stars.",
  size: "Size counts what you write: a move is 1, and a whole loop only 3.",
};

function hasWon(progress: Progress, isOfKind: (map: GameMap) => boolean): boolean {
  return campaignLevels().some(({ map }) => isOfKind(map) && progress.best(map));
}

/** Size first differs from steps with loops, so it is explained until a level that teaches them is won. */
const knowsSize = (progress: Progress) => hasWon(progress, ({ teaches }) => teaches === "loop");

export function lessonAtStart(progress: Progress, map: GameMap): string | undefined {
  return map.teaches === "loop" && !knowsSize(progress) ? `${MEANING.size} Par is the size to aim for.` : undefined;
}

/** To be asked before the win is recorded. */
export function lessonAfterWin(progress: Progress, score: Score, par: Score): string | undefined {
  const isRouteBest = score.bonuses >= par.bonuses && score.steps <= par.steps;
  if (isRouteBest && score.size > par.size && !knowsSize(progress)) return MEANING.size;
  if (!hasWon(progress, () => true)) return `${MEANING.par} Steps are rolls, and size is how much you wrote.`;
  return !isRouteBest && !hasWon(progress, ({ teaches }) => teaches !== "sequence") ? MEANING.par : undefined;
}
