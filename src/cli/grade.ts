import { LIST_LIMIT } from "../base/limits.js";
import { headed, refuse } from "../base/problem.js";
import { quoted } from "../base/text.js";
import { reportAsPage } from "../classroom/html/report.js";
import { describePar } from "../classroom/marking.js";
import { findPars } from "../classroom/pars.js";
import { reportOn } from "../classroom/report.js";
import { describeFault, reportAsCsv, reportAsJson, reportAsTable } from "../classroom/report-text.js";
import { parseRoster } from "../classroom/roster-file.js";
import { collect } from "../classroom/submissions.js";
import { isProven } from "../coach/describe.js";
import { SPREADSHEET_NAME } from "../course/plain-text.js";
import { kindAt } from "../store/find-map.js";
import { namesPack } from "../store/packs.js";
import { readLimited, STANDARD_INPUT } from "../store/read-file.js";
import { expandPatterns } from "./file-patterns.js";
import { type GradeMapOptions, gradeMap } from "./grade-map.js";
import { EXIT, type ExitCode, present, print, warn } from "./output.js";
import { packArgument } from "./pack-argument.js";
import { presentPage } from "./page-output.js";
import { progressLine } from "./progress.js";
export interface GradeOptions extends GradeMapOptions {
  readonly html?: boolean;
  readonly out?: string;
  readonly roster?: string;
}

function readRoster(file: string): string[] {
  const bytes = readLimited(file, LIST_LIMIT);
  if (SPREADSHEET_NAME.test(file)) refuse("invalid-roster", `${quoted(file)} is a spreadsheet. Save it as CSV.`);
  return headed(`Invalid roster ${quoted(file)}`, () => parseRoster(bytes));
}

async function gradePack(name: string, sources: readonly string[], options: GradeOptions): Promise<ExitCode> {
  const pack = await packArgument(name, options);
  if (!sources.some((source) => source === STANDARD_INPUT || kindAt(source)))
    refuse("not-found", `There is nothing to mark: ${quoted(sources[0])} does not exist.`);
  const roster = options.roster === undefined ? undefined : readRoster(options.roster);
  const leaveOut = [...(options.roster ? [options.roster] : []), ...(pack.files ?? [])];
  const { onProgress, finish } = progressLine();
  const collected = await collect({ pack, sources, roster, leaveOut }, onProgress);
  const puzzles = await findPars(pack.levels, options.timeLimit, onProgress);
  const report = reportOn(pack, puzzles, collected, onProgress);
  finish();

  if (options.csv) {
    // A gradebook has no place for these, and the teacher must still hear of them.
    const doubtful = puzzles.filter(({ level, par }) => !par || !isProven(level.map, par));
    for (const puzzle of doubtful) warn(`${puzzle.level.name}: ${describePar(puzzle)}`);
    for (const fault of report.unread) warn(`Not read: ${describeFault(fault)}`);
    for (const doubt of report.toCheck) warn(doubt);
    print([reportAsCsv(report)]);
  } else if (options.html) {
    presentPage(options, reportAsPage(report), "Open it in a browser.");
  } else present(options, options.json && reportAsJson(report), () => reportAsTable(report));
  return EXIT.done;
}

export async function grade(name: string, files: readonly string[], options: GradeOptions): Promise<ExitCode> {
  const forms = (["csv", "json", "html"] as const).filter((form) => options[form]);
  if (forms.length > 1) refuse("usage", `Choose either --${forms[0]} or --${forms[1]}.`);
  if (options.out !== undefined && !options.html) refuse("usage", "--out writes the page, so it needs --html.");
  const isClass = options.html || options.roster !== undefined || namesPack(name, process.cwd());
  return (isClass ? gradePack : gradeMap)(name, await expandPatterns(files), options);
}
