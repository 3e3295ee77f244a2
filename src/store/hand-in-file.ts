import { groupBy } from "../base/group.js";
import { slugOf } from "../base/text.js";
import { holdsProgram, parseHandIn } from "../course/hand-in.js";
import { betterWork, handInOf, type Work } from "../course/homework.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { refuseToReplace, textAt, writeOutput } from "./output-file.js";
/**
 * Writes a hand-in, and gives the work that is in it. Only the same pupil's earlier one is replaced, and what was better
 * in that stays: it may have been made on another machine.
 */
export function saveHandIn(path: string, pupil: string, work: readonly Work[]): Work[] {
  const old = textAt(path);
  const earlier = parseHandIn(old);
  if (old.trim() && earlier.some((answer) => slugOf(answer.pupil ?? "") !== slugOf(pupil)))
    refuseToReplace(path, `a hand-in of ${pupil}`);
  const names = new PuzzleNames(work.map(({ level }) => level));
  const found = groupBy(earlier, ({ puzzle = "" }) => names.find(puzzle));
  if (found.get(undefined)?.some(({ program }) => holdsProgram(program)))
    refuseToReplace(path, "a hand-in for this pack");
  const merged = work.map((now) =>
    (found.get(now.level) ?? []).reduce((best, { program }) => betterWork(best, program), now),
  );
  writeOutput(path, handInOf(pupil, merged));
  return merged;
}
