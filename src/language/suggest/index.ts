import { LINE_BREAK } from "../../base/text.js";
import { type Context, obeysRules } from "../check.js";
import type { Suggestion } from "../mistake.js";
import { formatProgram } from "../print.js";
import { layOut, splitLine } from "./layout.js";
import { readingOf } from "./reading.js";
import { tokensOf } from "./tokens.js";

// A second, forgiving reader of the language, used only on text that the grammar has refused. It gives up on anything
// that it does not understand or could read in two ways, because a wrong guess is worse than no guess.

/** Nobody types a longer text by hand, and an editor asks again at every key press. */
const LONGEST_SOURCE = 10_000;

/** What a refused text was meant to say. It is always a program that the same context accepts. */
export function suggest(source: string, context: Context): Suggestion | undefined {
  if (source.length > LONGEST_SOURCE) return undefined;
  const lines = source.split(LINE_BREAK).map(splitLine);
  const tokens = tokensOf(lines.map(({ code }) => code));
  const reading = tokens && readingOf(tokens);
  if (!reading) return undefined;
  const commands = reading.commands.map(({ command }) => command);
  const functionBody = reading.definition?.body.map(({ command }) => command);
  const program = { commands, functionBody };
  return obeysRules(program, context) ? { text: layOut(reading, lines), oneLine: formatProgram(program) } : undefined;
}
