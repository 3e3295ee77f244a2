import { LINE_BREAK } from "../base/text.js";
import type { Grid } from "./map.js";
import { formatRows, type Notation } from "./notation.js";
import { bareText, fieldOf, type Line, type Sheet } from "./sheet.js";

/** What stands between the first two tiles of a row. */
function separatorIn({ text, packed }: Line): string | undefined {
  if (packed.length < 2) return undefined;
  const first = text.indexOf(packed[0]);
  return text.slice(first + 1, text.indexOf(packed[1], first + 1)).replaceAll('"', "");
}

function commentOn({ text }: Line): string {
  return text.includes("//") ? text.slice(text.indexOf("//")) : "";
}

/**
 * A map file with other tiles in it. Its heading, comments, spacing and line ends stay as they were.
 * With `labelTitles`, a plain title gets `title:` in front, for when it could now be taken for a row.
 */
export function rewriteMap(text: string, sheet: Sheet, grid: Grid, notation: Notation, labelTitles = false): string {
  const lines: (string | string[])[] = text.split(LINE_BREAK);
  const rows = formatRows(grid, { ...notation, separator: separatorIn(sheet.rows[0]) ?? notation.separator });
  const indent = /^[ \t]*/.exec(sheet.rows[0].text)?.[0];
  sheet.rows.forEach((line, row) => {
    const replacement = row === sheet.rows.length - 1 ? rows.slice(row) : rows.slice(row, row + 1);
    const [first, ...added] = replacement.map((tiles) => indent + tiles);
    lines[line.number - 1] = [[first, commentOn(line)].filter(Boolean).join(" "), ...added].filter(Boolean);
  });
  for (const line of labelTitles ? sheet.heading : []) {
    if (!fieldOf(line)) lines[line.number - 1] = `title: ${bareText(line)}`;
  }
  return lines.flat().join(LINE_BREAK.exec(text)?.[0] ?? "\n");
}
