import { printable } from "../base/text.js";
import { worksheetOf } from "../classroom/html/worksheet.js";
import { findPars } from "../classroom/pars.js";
import { writePage } from "../store/output-file.js";
import type { MapOptions } from "./map-argument.js";
import type { ExitCode, JsonOption } from "./output.js";
import { EXIT, fileToWrite, present } from "./output.js";
import { packArgument } from "./pack-argument.js";
import { progressLine } from "./progress.js";
export interface WorksheetOptions extends JsonOption, MapOptions {
  readonly answers?: boolean;
  readonly out?: string;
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
  const html = worksheetOf(pack, puzzles, options.answers === true);
  const file = fileToWrite(options.out);
  if (file) writePage(file, html);
  present(options, file ? { file } : { html }, () => [
    file ? `Wrote ${printable(file)}. Open it in a browser, and print it.` : html.trimEnd(),
  ]);
  return EXIT.done;
}
