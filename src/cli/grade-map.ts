import { PROGRAM_LIMIT } from "../base/limits.js";
import { attemptAsync, errorJson, type Problem, refuse } from "../base/problem.js";
import { printable, quoted, tabulate } from "../base/text.js";
import { formatCsv } from "../classroom/csv.js";
import { describePar, type Mark, markText, type Puzzle, spelled } from "../classroom/marking.js";
import { markAsJson } from "../classroom/report-text.js";
import { isProven } from "../coach/describe.js";
import { parseHandIn } from "../course/hand-in.js";
import type { NamedMap } from "../course/pack.js";
import { plainTextOf } from "../course/plain-text.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { formatStars } from "../play/score.js";
import { searchInBackground } from "../solver/background.js";
import { inTimeOrBound } from "../solver/search.js";
import { kindAt } from "../store/find-map.js";
import { type Found, gather, isZip, onDisk } from "../store/gather.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import { EXIT, type ExitCode, type JsonOption, present, print, warn } from "./output.js";
import { watched } from "./watch.js";
export interface GradeMapOptions extends JsonOption, MapOptions {
  readonly csv?: boolean;
  readonly timeLimit: number;
}

/** A file's mark, or why it could not be read. */
type Row = { readonly file: string } & ({ readonly mark: Mark } | { readonly error: Problem });

const COLUMNS = ["file", "outcome", "bonuses", "steps", "size", "stars", "problem"];
/** The most that Excel keeps in a cell. */
const LONGEST_CELL = 32_000;

/** A file is one program, but it may be written as a hand-in: with a `name:` line, or with other puzzles beside this one. */
function programIn(text: string, level: NamedMap): string {
  const [lead, ...labelled] = parseHandIn(text);
  if (labelled.length === 0) return lead.inPlace;
  const names = new PuzzleNames([level]);
  const answer = labelled.find(({ puzzle = "" }) => names.find(puzzle));
  return answer?.inPlace ?? refuse("no-puzzle", `It has no "puzzle:" line for ${quoted(level.name)}.`);
}

async function rowFor(puzzle: Puzzle, { file, read }: Found): Promise<Row> {
  const text = await attemptAsync(async () => programIn(plainTextOf(await read(PROGRAM_LIMIT)), puzzle.level));
  if (!text.ok) return { file, error: text.error };
  const mark = markText(puzzle, text.value);
  return mark.replay.outcome === "error" ? { file, error: mark.replay.error } : { file, mark };
}

/** A folder or a zip stands for the text files in it. One that has none is a row like any file that cannot be read. */
async function filesIn(name: string): Promise<Found[]> {
  const inside = kindAt(name) === "folder" || isZip(name) ? await gather(name) : [];
  return inside.some(({ file }) => /\.txt$/i.test(file)) ? inside : [onDisk(name)];
}

function cellsOf(row: Row, stars: (count: number) => string | number): (string | number)[] {
  const replay = "mark" in row ? row.mark.replay : ({ outcome: "error", error: row.error } as const);
  const file = printable(row.file);
  if (replay.outcome === "error") return [file, "error", "", "", "", stars(0), replay.error.message];
  const { outcome, bonuses, steps, size, message = "" } = replay;
  return [file, outcome, bonuses, steps, size, stars("mark" in row ? row.mark.stars : 0), message];
}

/** Marks files against one map, a row for each. */
export async function gradeMap(name: string, names: readonly string[], options: GradeMapOptions): Promise<ExitCode> {
  const level = mapArgument(name, options);
  const { map } = level;
  const outcome = await watched(map, (watch) =>
    inTimeOrBound(map, watch, (watching) =>
      searchInBackground({ map, aim: "optimum", seconds: options.timeLimit }, watching),
    ),
  );
  const puzzle = { level, par: outcome === "unsolvable" ? undefined : outcome };
  const rows: Row[] = [];
  for (const each of names) for (const found of await filesIn(each)) rows.push(await rowFor(puzzle, found));

  // The table says what the marks are measured against; the other forms have no place for it.
  if ((options.csv || options.json) && !(puzzle.par && isProven(map, puzzle.par))) warn(describePar(puzzle));
  if (options.csv) {
    const cells = rows.map((row) => [
      ...cellsOf(row, Number),
      "mark" in row ? spelled(row.mark).slice(0, LONGEST_CELL) : "",
    ]);
    print([formatCsv([[...COLUMNS, "program"], ...cells])]);
  } else {
    const json = rows.map((row) => ({
      file: row.file,
      ...("mark" in row ? markAsJson(row.mark) : { error: errorJson(row.error) }),
    }));
    present(options, json, () => [
      describePar(puzzle),
      "",
      ...tabulate([COLUMNS, ...rows.map((row) => cellsOf(row, formatStars).map(String))]),
    ]);
  }
  return EXIT.done;
}
