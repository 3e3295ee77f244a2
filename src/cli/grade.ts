import { PROGRAM_LIMIT } from "../base/limits.js";
import { attempt, type Problem, refuse } from "../base/problem.js";
import { printable, tabulate } from "../base/text.js";
import { gameOf } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
import { formatProgram } from "../language/print.js";
import { type RunReport, runProgram } from "../play/run.js";
import { formatStars, starsFor, starsWithoutPar } from "../play/score.js";
import { describeScore, describeVerdict, isProven } from "../shell/describe.js";
import { searchInBackground } from "../solver/background.js";
import type { Finding } from "../solver/finding.js";
import { inTimeOrBound } from "../solver/search.js";
import { readLimited } from "../store/read-file.js";
import { formatCsv } from "./csv.js";
import { expandPatterns } from "./file-patterns.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import { EXIT, type ExitCode, errorJson, type JsonOption, present, print, warn } from "./output.js";
import { programFor } from "./run.js";
import { watched } from "./watch.js";

export interface GradeOptions extends JsonOption, MapOptions {
  readonly csv?: boolean;
  readonly timeLimit: number;
}

type Mark = { readonly file: string } & (
  | (RunReport & { readonly stars: number; readonly program: string })
  | { readonly error: Problem }
);

const COLUMNS = ["file", "outcome", "bonuses", "steps", "size", "stars", "problem"];
/** The most that Excel keeps in a cell. */
const LONGEST_CELL = 32_000;

function mark(map: GameMap, par: Finding | undefined, file: string): Mark {
  const program = attempt(() => programFor(map, readLimited(file, PROGRAM_LIMIT)));
  if (!program.ok) return { file, error: errorJson(program.error) };
  const { rules } = gameOf(map);
  const report = runProgram(rules, map, program.value);
  const earned = () => (par ? starsFor(rules, report, par) : starsWithoutPar(rules, report, map.totalBonuses));
  const stars = report.outcome === "won" ? earned() : 0;
  return { file, ...report, stars, program: formatProgram(program.value) };
}

function cellsOf(mark: Mark, stars: (count: number) => string | number): (string | number)[] {
  if ("error" in mark) return [printable(mark.file), "error", "", "", "", stars(0), mark.error.message];
  return [
    printable(mark.file),
    mark.outcome,
    mark.bonuses,
    mark.steps,
    mark.size,
    stars(mark.stars),
    mark.message ?? "",
  ];
}

function describePar(map: GameMap, par?: Finding): string {
  if (!par) return describeVerdict(map, { solvable: false });
  return `${isProven(map, par) ? "Par" : "Best known, not proven"}: ${describeScore(map, par)}.`;
}

export async function grade(name: string, files: readonly string[], options: GradeOptions): Promise<ExitCode> {
  if (options.csv && options.json) refuse("usage", "Choose either --csv or --json.");
  const { map } = mapArgument(name, options);
  const outcome = await watched(map, (watch) =>
    inTimeOrBound(map, watch, (watching) =>
      searchInBackground({ map, aim: "optimum", seconds: options.timeLimit }, watching),
    ),
  );
  const par = outcome === "unsolvable" ? undefined : outcome;
  const marks = (await expandPatterns(files)).map((file) => mark(map, par, file));

  // The table says what the marks are measured against; the other forms have no place for it.
  if ((options.csv || options.json) && !(par && isProven(map, par))) warn(describePar(map, par));
  if (options.csv) {
    const rows = marks.map((each) => [
      ...cellsOf(each, Number),
      "program" in each ? each.program.slice(0, LONGEST_CELL) : "",
    ]);
    print([formatCsv([[...COLUMNS, "program"], ...rows])]);
  } else {
    present(options, marks, () => [
      describePar(map, par),
      "",
      ...tabulate([COLUMNS, ...marks.map((each) => cellsOf(each, formatStars).map(String))]),
    ]);
  }
  return EXIT.done;
}
