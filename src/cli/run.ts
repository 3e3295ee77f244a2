import { PROGRAM_LIMIT } from "../base/limits.js";
import { refuse } from "../base/problem.js";
import { counted } from "../base/text.js";
import { describeScore } from "../coach/describe.js";
import { gameOf } from "../games/index.js";
import { programFor } from "../games/language.js";
import type { GameMap } from "../grid/map.js";
import { aboutBoard, describeEndPlace, type RunReport, runProgram } from "../play/run.js";
import { readLimited, STANDARD_INPUT } from "../store/read-file.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import { EXIT, type ExitCode, type JsonOption, present } from "./output.js";

export interface RunOptions extends JsonOption, MapOptions {
  readonly file?: string;
}

function describeRun(map: GameMap, report: RunReport): string[] {
  const { outcome, skipped, message } = report;
  const perBoard = (report.boards ?? []).map((board, index) =>
    aboutBoard(map, index, `${board.outcome}, ${counted(board.steps, "step")}.`),
  );
  const verdict = outcome === "won" ? "You win!" : `Not won: ${outcome} at ${describeEndPlace(map, report)}.`;
  const figures = [describeScore(map, report), gameOf(map).describeLeftovers?.(report)].filter(Boolean);
  return [
    ...(perBoard.length > 1 ? perBoard : []),
    ...(skipped > 0 ? [`Skipped ${counted(skipped, "condition")}; each counts as a step.`] : []),
    ...(message ? [message] : []),
    `${verdict} ${figures.join(", ")}.`,
  ];
}

export function run(name: string, words: readonly string[], options: RunOptions): ExitCode {
  const hasTypedProgram = words.length > 0;
  const hasProgramFile = options.file !== undefined;
  if (hasTypedProgram === hasProgramFile) refuse("usage", "Give either a program or --file FILE.");
  const text = words.join(" ");
  const file = text === STANDARD_INPUT ? text : options.file;
  if (name === STANDARD_INPUT && file === name)
    refuse("usage", "The map and the program cannot both be standard input.");
  const { map } = mapArgument(name, options);
  const program = programFor(map, file === undefined ? text : readLimited(file, PROGRAM_LIMIT));
  const report = runProgram(gameOf(map).rules, map, program);
  present(options, report, () => describeRun(map, report));
  return report.outcome === "won" ? EXIT.done : EXIT.failed;
}
