import { refuseAt } from "./problem.js";
import { LINE_BREAK } from "./text.js";

/** Refuses a text at an offset into it. */
export function refuseIn(source: string, offset: number, code: string, message: string): never {
  const before = source.slice(0, offset).split(LINE_BREAK);
  const lead = before[before.length - 1];
  return refuseAt(code, message, lead + source.slice(offset).split(LINE_BREAK, 1)[0], before.length, lead.length);
}

export function placeIn(source: string, offset: number): { line: number; column: number } {
  const before = source.slice(0, offset).split(LINE_BREAK);
  return { line: before.length, column: [...before[before.length - 1]].length + 1 };
}
