import { errorJson } from "../base/problem.js";
import { printable, tabulate } from "../base/text.js";
import { isProven } from "../coach/describe.js";
import { titleOf, type Unread } from "../course/pack.js";
import { formatCsv } from "./csv.js";
import { describePar, type Mark, spelled } from "./marking.js";
import {
  ALIKE_MEANS,
  describeClass,
  describeOutcomes,
  type Report,
  SIGNS_MEAN,
  STRUGGLING_MEANS,
  signOf,
} from "./report.js";
import { listOfNames } from "./roster.js";

/** With more puzzles than this, three stars for each would not fit in a terminal, so they are counted. */
const MOST_COLUMNS_OF_STARS = 12;

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
}

function marksTable({ puzzles, pupils, absent, mostStars }: Report): string[] {
  const cell = (mark: Mark | undefined) =>
    mark?.stars && puzzles.length > MOST_COLUMNS_OF_STARS ? String(mark.stars) : signOf(mark);
  return tabulate([
    ["Pupil", ...puzzles.map(({ number }) => String(number)), `Stars of ${mostStars}`],
    ...pupils.map(({ name, marks, stars }) => [name, ...marks.map(cell), String(stars)]),
    ...absent.map((name) => [name, ...puzzles.map(() => ""), "absent"]),
  ]);
}

function puzzleLines({ puzzles }: Report): string[] {
  const width = String(puzzles.at(-1)?.number).length + 2;
  return puzzles.flatMap((puzzle) => [
    `${String(puzzle.number).padEnd(width)}${puzzle.level.name}. ${describePar(puzzle)}`,
    ...describeOutcomes(puzzle).map((sentence) => " ".repeat(width) + sentence),
  ]);
}

export function reportAsTable(report: Report): string[] {
  const { title, concepts, alike, unread, toCheck } = report;
  return [
    `${title}: ${describeClass(report)}.`,
    "",
    ...marksTable(report),
    SIGNS_MEAN,
    ...section("Puzzles", puzzleLines(report)),
    ...section(
      `Struggling. ${STRUGGLING_MEANS}`,
      concepts.map(({ name, struggling }) => `${name}: ${listOfNames(struggling)}`),
    ),
    ...section(
      `Alike. ${ALIKE_MEANS}`,
      alike.map(({ puzzle, pupils }) => `${puzzle.name}: ${listOfNames(pupils)}`),
    ),
    ...section("Not read", unread.map(describeFault)),
    ...section("To check", toCheck),
  ];
}

export const describeFault = ({ file, error }: Unread) => `${printable(file)}: ${error.message}`;

/** A row for each pupil, with the stars for each puzzle. What was not handed in is blank, which is not the same as 0. */
export function reportAsCsv({ puzzles, pupils, absent, mostStars }: Report): string {
  return formatCsv([
    ["name", ...puzzles.map(({ level }) => level.name), "stars", "out of", "status"],
    ...pupils.map(({ name, marks, stars }) => [name, ...marks.map((mark) => mark?.stars), stars, mostStars, "marked"]),
    ...absent.map((name) => [name, ...puzzles.map(() => undefined), undefined, mostStars, "absent"]),
  ]);
}

/** `run`'s fields with the stars and the program, or else the error. */
export function markAsJson(mark: Mark): object {
  const { replay, stars } = mark;
  const fields = replay.outcome === "error" ? { ...replay, error: errorJson(replay.error) } : replay;
  return { ...fields, stars, program: spelled(mark) };
}

export function reportAsJson({ title, puzzles, pupils, absent, unread, toCheck, alike, concepts }: Report): object {
  return {
    title,
    puzzles: puzzles.map(({ level, concept, par, handedIn, won, failure, shortfall }) => ({
      name: level.name,
      title: titleOf(level),
      teaches: concept,
      par: par ? { bonuses: par.bonuses, steps: par.steps, size: par.size } : null,
      parIsProven: par !== undefined && isProven(level.map, par),
      handedIn,
      won,
      failure,
      shortfall,
    })),
    pupils: pupils.map(({ name, stars, marks }) => ({
      name,
      stars,
      results: marks.map((mark, index) => ({
        puzzle: puzzles[index].level.name,
        ...(mark ? markAsJson(mark) : { outcome: "missing", stars: 0 }),
      })),
    })),
    absent,
    unread: unread.map(({ file, error }) => ({ file, error: errorJson(error) })),
    toCheck,
    alike: alike.map(({ puzzle, pupils, program }) => ({ puzzle: puzzle.name, pupils, program })),
    concepts: concepts.map(({ name, puzzles, struggling }) => ({
      name,
      puzzles: puzzles.map((each) => each.name),
      struggling,
    })),
  };
}
