import { LINE_BREAK } from "../base/text.js";
import { formatLegend, legendSymbolsOf } from "./legend.js";
import { bareText, beforeComment, fieldOf, headingComment, indexOfTile, type Line } from "./lines.js";
import type { Grid } from "./map.js";
import { alphabetOf, type Notation, symbolsOf } from "./notation.js";
import type { Sheet } from "./sheet.js";

/** What stands between the first two tiles of a row. */
function separatorIn(line: Line): string | undefined {
  if (line.packed.length < 2) return undefined;
  const between = line.text.slice(indexOfTile(line, 0) + 1, indexOfTile(line, 1)).replaceAll('"', "");
  // An empty first cell has no character of its own, so its comma is the first thing on the line.
  return line.indexOf && /^[,;\t]/.test(line.text) ? line.text[0] : between;
}

const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");

/** A tile that is unchanged keeps its character, as a legend may give one kind several: `+`, `-` and `|` for walls. */
function spellRows({ rows }: Sheet, { width, height, tiles }: Grid, notation: Notation): string[] {
  const [alphabet, symbols] = [alphabetOf(notation), symbolsOf(notation)];
  const separator = separatorIn(rows[0]) ?? notation.separator;
  return Array.from({ length: height }, (_, row) => {
    const old = rows[row]?.packed ?? "";
    const spell = (kind: number, column: number) => (alphabet.get(old[column]) === kind ? old[column] : symbols[kind]);
    return Array.from(tiles.subarray(row * width, (row + 1) * width), spell).join(separator);
  });
}

export interface Rewriting {
  readonly notation: Notation;
  /** Puts the notation into the heading, in place of any legend there. */
  readonly withLegend?: boolean;
  /** Puts `title:` in front of a plain title, for when it could now be taken for a row. */
  readonly labelTitles?: boolean;
}

/** A map file with other tiles in it. Its heading, comments, spacing and line ends stay as they were. */
export function rewriteMap(text: string, sheet: Sheet, grid: Grid, how: Rewriting): string {
  const { notation, withLegend, labelTitles } = how;
  const lines = text.split(LINE_BREAK).map((line) => [line]);
  const rows = spellRows(sheet, grid, notation);
  const indent = sheet.alphabet.has(" ") ? "" : /^[ \t]*/.exec(sheet.rows[0].text)?.[0];
  sheet.rows.forEach((line, row) => {
    const replacement = row === sheet.rows.length - 1 ? rows.slice(row) : rows.slice(row, row + 1);
    const [first = "", ...added] = replacement.map((tiles) => indent + tiles);
    lines[line.number - 1] = [joined(first, line.text.slice(beforeComment(line.text).length)), ...added].filter(
      Boolean,
    );
  });
  for (const line of labelTitles ? sheet.heading() : []) {
    if (!fieldOf(line)) lines[line.number - 1] = [joined("title:", bareText(line), headingComment(line))];
  }
  if (withLegend) {
    const legend = `legend: ${formatLegend(notation.game, legendSymbolsOf(notation))}`;
    const old = sheet.legendLine;
    if (old) lines[old.number - 1] = [joined(legend, headingComment(old))];
    else lines[sheet.rows[0].number - 1].unshift(legend);
  }
  return lines.flat().join(LINE_BREAK.exec(text)?.[0] ?? "\n");
}
