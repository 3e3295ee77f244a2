import { describeProblem, type Problem } from "../base/problem.js";
import { TIME_LIMIT } from "../solver/time-limit.js";

export const EXIT = { done: 0, failed: 1, badInput: 2, timeout: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

function printJson(value: unknown): void {
  // JSON leaves these control codes raw, and a file name may hold them.
  const escaped = (code: string) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print([JSON.stringify(value).replace(/[\x7f-\x9f]/g, escaped)]);
}

export interface JsonOption {
  readonly json?: boolean;
}

/** Prints a result in the form that was asked for. */
export function present({ json }: JsonOption, value: unknown, inWords: () => readonly string[]): void {
  if (json) printJson(value);
  else print(inWords());
}

export function errorJson({ code, message, line, column, suggestion }: Problem): Omit<Problem, "excerpt"> {
  return { code, message, line, column, suggestion };
}

export function reportProblem(problem: Problem, json: boolean): ExitCode {
  if (json) printJson({ error: errorJson(problem) });
  else warn(describeProblem(problem));
  if (problem.code === TIME_LIMIT) return EXIT.timeout;
  return problem.code === "unsolvable" ? EXIT.failed : EXIT.badInput;
}
