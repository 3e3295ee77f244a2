import { type Courses, levelsOf } from "../course/course.js";
import type { Progress } from "../course/progress.js";
import type { GameMap } from "../grid/map.js";
import type { Score } from "../play/score.js";

const MEANING = {
  par: "Par is the best that any program can do. Match it for three stars.",
  size: "Size counts what you write: a move is 1, and a whole loop only 3.",
};

interface Learner {
  readonly progress: Progress;
  readonly courses: Courses;
}

function hasWon({ progress, courses }: Learner, isOfKind: (map: GameMap) => boolean): boolean {
  return levelsOf([...courses.packs, ...courses.campaign()]).some(({ map }) => isOfKind(map) && progress.best(map));
}

/** Size first differs from steps with loops, so it is explained until a level that teaches them is won. */
const knowsSize = (learner: Learner) => hasWon(learner, ({ teaches }) => teaches === "loop");

export function lessonAtStart(learner: Learner, map: GameMap): string | undefined {
  return map.teaches === "loop" && !knowsSize(learner) ? `${MEANING.size} Par is the size to aim for.` : undefined;
}

/** To be asked before the win is recorded. */
export function lessonAfterWin(learner: Learner, score: Score, par: Score): string | undefined {
  const isRouteBest = score.bonuses >= par.bonuses && score.steps <= par.steps;
  if (isRouteBest && score.size > par.size && !knowsSize(learner)) return MEANING.size;
  if (!hasWon(learner, () => true)) return `${MEANING.par} Steps are rolls, and size is how much you wrote.`;
  return !isRouteBest && !hasWon(learner, ({ teaches }) => teaches !== "sequence") ? MEANING.par : undefined;
}
