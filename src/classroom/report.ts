import { groupBy } from "../base/group.js";
import { counted } from "../base/text.js";
import type { NamedMap, Pack, Unread } from "../course/pack.js";
import { numbersOf } from "../course/puzzle-names.js";
import { gameOf } from "../games/index.js";
import { type Tool, toolsIn } from "../language/toolbox.js";
import { formatStars, MAX_STARS } from "../play/score.js";
import { commonestFailure, type Failure } from "./failures.js";
import { type Mark, markerFor, type Pupil, type Puzzle, spelled } from "./marking.js";
import type { Collected, OnProgress } from "./submissions.js";
export interface PuzzleSummary extends Puzzle {
  readonly number: number;
  readonly concept: string;
  readonly handedIn: number;
  readonly won: number;
  /** Among the programs that do not win. */
  readonly failure?: Failure;
  /** Among the wins that lack a star. */
  readonly shortfall?: Failure;
}

export interface Concept {
  readonly name: string;
  readonly puzzles: readonly NamedMap[];
  readonly struggling: readonly string[];
}

export interface Alike {
  readonly puzzle: NamedMap;
  readonly pupils: readonly string[];
  readonly program: string;
}

/** All that is said about a class, for each form of the report to show in its own way. */
export interface Report {
  readonly title: string;
  readonly puzzles: readonly PuzzleSummary[];
  readonly pupils: readonly Pupil[];
  readonly mostStars: number;
  readonly absent: readonly string[];
  readonly concepts: readonly Concept[];
  readonly alike: readonly Alike[];
  readonly unread: readonly Unread[];
  readonly toCheck: readonly string[];
}

/** Many pupils write a shorter program alike by chance. */
const SMALLEST_ALIKE = 8;

export const STRUGGLING_MEANS = "They won fewer than half of a concept's puzzles by using it.";
export const ALIKE_MEANS = "The same long program, which is not par. That can well be chance.";

const CONCEPT_OF_TOOL: Record<Tool, string> = {
  cond: "condition",
  loop: "loop",
  until: "until",
  if: "if",
  function: "function",
};

const toolsOf = ({ par }: Puzzle) => (par ? toolsIn(par.program) : []);

/** A map that does not say what it teaches is taken to teach the last tool that its par uses. */
function conceptOf(puzzle: Puzzle): string {
  const { map } = puzzle.level;
  const tool = gameOf(map).rules.sizeCounts ? toolsOf(puzzle).at(-1) : undefined;
  return map.teaches?.toLowerCase() ?? (tool ? CONCEPT_OF_TOOL[tool] : "sequence");
}

/** A win on a loop puzzle with every move written out does not show that loops are understood. */
function showsConcept(concept: string, mark: Mark | undefined): boolean {
  if (mark?.replay.outcome !== "won") return false;
  if (mark.stars === MAX_STARS) return true;
  const tool = toolsOf(mark.puzzle).find((each) => CONCEPT_OF_TOOL[each] === concept);
  return !tool || toolsIn(mark.replay.program).includes(tool);
}

function conceptsIn(puzzles: readonly PuzzleSummary[], pupils: readonly Pupil[]): Concept[] {
  return [...groupBy(puzzles.keys(), (index) => puzzles[index].concept)].map(([name, indices]) => {
    const shown = ({ marks }: Pupil) => indices.filter((index) => showsConcept(name, marks[index])).length;
    const struggling = pupils.filter((pupil) => 2 * shown(pupil) < indices.length).map((pupil) => pupil.name);
    return { name, puzzles: indices.map((index) => puzzles[index].level), struggling };
  });
}

function alikeOn({ level }: Puzzle, index: number, pupils: readonly Pupil[]): Alike[] {
  const long = pupils.flatMap(({ name, marks: { [index]: mark } }) =>
    mark && mark.replay.outcome !== "error" && mark.stars < MAX_STARS && mark.replay.size >= SMALLEST_ALIKE
      ? { name, program: spelled(mark) }
      : [],
  );
  return [...groupBy(long, ({ program }) => program)]
    .filter(([, group]) => group.length > 1)
    .map(([program, group]) => ({ puzzle: level, program, pupils: group.map(({ name }) => name) }));
}

function summaryOf(puzzle: Puzzle, index: number, number: number, pupils: readonly Pupil[]): PuzzleSummary {
  const marks = pupils.flatMap((pupil) => pupil.marks[index] ?? []);
  const wins = marks.filter(({ stars }) => stars > 0);
  return {
    ...puzzle,
    number,
    concept: conceptOf(puzzle),
    handedIn: marks.length,
    won: wins.length,
    failure: commonestFailure(marks.filter(({ stars }) => stars === 0)),
    shortfall: commonestFailure(wins.filter(({ stars }) => stars < MAX_STARS)),
  };
}

export function reportOn(
  pack: Pack,
  puzzles: readonly Puzzle[],
  collected: Collected,
  onProgress?: OnProgress,
): Report {
  const { submissions, absent, unread, toCheck } = collected;
  const marker = markerFor(puzzles);
  const pupils = submissions.map((submission, index) => {
    onProgress?.("Marking pupils", index + 1, submissions.length);
    return marker(submission);
  });
  const numbers = numbersOf(pack.levels);
  const summaries = puzzles.map((puzzle, index) => summaryOf(puzzle, index, numbers[index], pupils));
  return {
    title: pack.title,
    puzzles: summaries,
    pupils,
    mostStars: puzzles.filter(({ par, isOutOfTime }) => par ?? isOutOfTime).length * MAX_STARS,
    absent,
    concepts: conceptsIn(summaries, pupils),
    alike: puzzles.flatMap((puzzle, index) => alikeOn(puzzle, index, pupils)),
    unread,
    toCheck,
  };
}

/** How the class did on a puzzle, in a few sentences. */
export function describeOutcomes({ handedIn, won, failure, shortfall }: PuzzleSummary): string[] {
  if (handedIn === 0) return ["Nobody handed it in."];
  return [
    `${won} of ${handedIn} won.`,
    failure && `${failure.pupils} ${failure.description}.`,
    shortfall && `Of the winners, ${shortfall.pupils} ${shortfall.description}.`,
  ].flatMap((sentence) => sentence ?? []);
}

export function describeClass({ pupils, absent, puzzles }: Report): string {
  const away = absent.length > 0 ? `, ${absent.length} absent` : "";
  return `${counted(puzzles.length, "puzzle")}, ${counted(pupils.length, "pupil")} marked${away}`;
}

/** What stands in a pupil's cell where there are no stars to show. */
export const SIGNS = { missing: "·", error: "?", lost: "✗" };
export const SIGNS_MEAN = `${SIGNS.lost} does not win   ${SIGNS.error} has a mistake in it   ${SIGNS.missing} not handed in`;

export function signOf(mark: Mark | undefined): string {
  if (!mark) return SIGNS.missing;
  return mark.stars > 0 ? formatStars(mark.stars) : mark.replay.outcome === "error" ? SIGNS.error : SIGNS.lost;
}
