import { LINE_BREAK } from "../../base/text.js";
import type { Command, OpenProgram } from "../ast.js";
import { type Context, obeysRules } from "../check.js";
import { type Diagnosis, Mistake, type Suggestion } from "../mistake.js";
import { formatCommand, formatProgram } from "../print.js";
import type { Toolbox } from "../toolbox.js";
import { countsMoves, readCountedMoves } from "./counted-moves.js";
import { type Line, layOut, splitLine } from "./layout.js";
import { openReadingOf } from "./open-reading.js";
import { type Placed, readingOf } from "./reading.js";
import { type Token, tokensOf } from "./tokens.js";

// A second, forgiving reader of the language, used only on text that the grammar has refused. It gives up on anything
// that it does not understand or could read in two ways, because a wrong guess is worse than no guess.

/** Nobody types a longer text by hand, and an editor asks again at every key press. */
const LONGEST_SOURCE = 10_000;

/** There are no tokens unless every word is understood. */
function scan(source: string): { lines: Line[]; tokens: Token[] } {
  const lines = source.length > LONGEST_SOURCE ? [] : source.split(LINE_BREAK).map(splitLine);
  return { lines, tokens: tokensOf(lines.map(({ code }) => code)) ?? [] };
}

const pieceOf = ({ command, line }: Placed<Command>) => ({ text: formatCommand(command), line });

/** What a refused text was meant to say. It is always a program that the same context accepts. */
export function suggest(source: string, context: Context): Suggestion | undefined {
  const { lines, tokens } = scan(source);
  const isWalked = context.colours === false;
  const reading = readingOf(tokens) ?? (isWalked ? readCountedMoves(tokens) : undefined);
  if (!reading) return undefined;
  const { commands, definition } = reading;
  const program = {
    commands: commands.map(({ command }) => command),
    functionBody: definition?.body.map(({ command }) => command),
  };
  if (!obeysRules(program, context)) return undefined;
  const functions = definition ? [{ text: "with", line: definition.line }, ...definition.body.map(pieceOf)] : [];
  return { text: layOut({ main: commands.map(pieceOf), functions }, lines), oneLine: formatProgram(program) };
}

/** The same for an open puzzle. `read` is its strict reader, which has the last word. */
export function suggestOpen(
  source: string,
  toolbox: Toolbox,
  read: (text: string) => OpenProgram,
): Suggestion | undefined {
  const { lines, tokens } = scan(source);
  const pieces = openReadingOf(tokens, toolbox);
  if (!pieces) return undefined;
  const text = layOut(pieces, lines);
  try {
    return { text, oneLine: formatProgram(read(text)) };
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

/** Someone who writes `right 3` in the rolling game has mistaken how the ball moves, and no corrected text helps. */
export function explainCounts(source: string, diagnosis: Diagnosis): Diagnosis {
  if (!countsMoves(scan(source).tokens)) return diagnosis;
  const says = `${diagnosis.says} The ball rolls until a wall stops it, so a move needs no number.`;
  return { ...diagnosis, says, nearWord: undefined };
}
