import { LINE_BREAK } from "../../base/text.js";
import { formatProgram } from "../print.js";
import { layOut, splitLine } from "./layout.js";
import { readingOf } from "./reading.js";
import { tokensOf } from "./tokens.js";

// A second, forgiving reader of the language, used only on text that the grammar has refused. It gives up on anything
// that it does not understand or could read in two ways, because a wrong guess is worse than no guess.

export interface Suggestion {
  /** The corrected program, on the player's own lines and with their comments. */
  readonly text: string;
  readonly oneLine: string;
}

/** Nobody types a longer text by hand, and an editor asks again at every key press. */
const LONGEST_SOURCE = 10_000;

/** What a refused text was meant to say. The caller must still check it against the rules. */
export function suggest(source: string): Suggestion | undefined {
  if (source.length > LONGEST_SOURCE) return undefined;
  const lines = source.split(LINE_BREAK).map(splitLine);
  const tokens = tokensOf(lines.map(({ code }) => code));
  const reading = tokens && readingOf(tokens);
  if (!reading) return undefined;
  const commands = reading.commands.map(({ command }) => command);
  const functionBody = reading.definition?.body.map(({ command }) => command);
  return { text: layOut(reading, lines), oneLine: formatProgram({ commands, functionBody }) };
}
