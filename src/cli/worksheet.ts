import { worksheetOf } from "../classroom/html/worksheet.js";
import { findPars } from "../classroom/pars.js";
import type { MapOptions } from "./map-argument.js";
import { EXIT, type ExitCode } from "./output.js";
import { packArgument } from "./pack-argument.js";
import { type PageOptions, presentPage } from "./page-output.js";
import { progressLine } from "./progress.js";
export interface WorksheetOptions extends PageOptions, MapOptions {
  readonly answers?: boolean;
  readonly timeLimit: number;
}

export async function worksheet(name: string, options: WorksheetOptions): Promise<ExitCode> {
  const pack = await packArgument(name, options);
  const { levels } = pack;
  const { onProgress, finish } = progressLine();
  const puzzles = options.answers
    ? await findPars(levels, options.timeLimit, onProgress)
    : levels.map((level) => ({ level }));
  finish();
  presentPage(options, worksheetOf(pack, puzzles, options.answers === true), "Open it in a browser, and print it.");
  return EXIT.done;
}
