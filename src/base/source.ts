import { type Problem, problemAt, Refusal } from "./problem.js";
import { LINE_BREAK } from "./text.js";

/** A problem at an offset into a text. */
export function problemIn(source: string, offset: number, code: string, message: string): Problem {
  const before = source.slice(0, offset).split(LINE_BREAK);
  const lead = before[before.length - 1];
  return problemAt(code, message, lead + source.slice(offset).split(LINE_BREAK, 1)[0], before.length, lead.length);
}

export function refuseIn(...place: Parameters<typeof problemIn>): never {
  throw new Refusal(problemIn(...place));
}

export function placeIn(source: string, offset: number): { line: number; column: number } {
  const before = source.slice(0, offset).split(LINE_BREAK);
  return { line: before.length, column: [...before[before.length - 1]].length + 1 };
}
