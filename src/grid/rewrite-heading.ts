import { type Design, type DesignSheet, FIELDS, type FieldName, fieldIn } from "./design.js";
import { readHeading } from "./heading.js";
import type { LineEdits } from "./line-edits.js";
import { fieldOf, type Line } from "./lines.js";
import type { BoardSheet } from "./open.js";

/** The heading lines that stand under a board's own `board:` line. */
export function ownHeadingOf({ line, sheet }: BoardSheet): Line[] {
  return line ? [...sheet.heading()].filter(({ number }) => number > line.number) : [];
}

/** The heading lines that every board has. */
export function sharedHeadingOf({ line, sheet }: BoardSheet): Line[] {
  return [...sheet.heading()].filter(({ number }) => !line || number < line.number);
}

const keyOf = (line: Line) => fieldOf(line)?.key;

/** The title and the tip are read from the first board's heading, and the toolbox from any board's. */
function linesFor(name: FieldName, { boards }: DesignSheet, kept: readonly BoardSheet[]): Line[] {
  const readers = new Set([boards[0], ...(name === "toolbox" ? kept : kept.slice(0, 1))]);
  const lines = [...sharedHeadingOf(boards[0]), ...[...readers].flatMap(ownHeadingOf)];
  return lines.filter((line) => (keyOf(line) ?? "title") === name);
}

/** A title goes first, and any other field after the heading's last words: a line that gives the size must stay last. */
function placeFor(name: FieldName, first: BoardSheet): number {
  const shared = sharedHeadingOf(first);
  const last = name === "title" ? undefined : shared.findLast(({ text }) => /\p{L}{2}/u.test(text));
  return last ? last.number + 1 : (shared[0]?.number ?? 1);
}

/**
 * Changes the lines of the fields that differ, and no others. `kept` are the file's boards that stay in it.
 * `labelsTitle` puts `title:` in front of a plain title, for when it could now be taken for a row.
 */
export function rewriteHeading(
  edits: LineEdits,
  sheet: DesignSheet,
  kept: readonly BoardSheet[],
  design: Design,
  labelsTitle = false,
): void {
  const [first] = sheet.boards;
  for (const name of FIELDS) {
    const [lines, wanted] = [linesFor(name, sheet, kept), fieldIn(design, name)];
    const written =
      name === "toolbox"
        ? lines.length > 0 && fieldIn({ ...design, toolbox: sheet.toolbox }, name)
        : readHeading(lines, first.sheet.notation)[name];
    if ((written || "") === wanted && !(labelsTitle && name === "title")) continue;
    const inForce = lines.findLast(keyOf) ?? lines.at(0);
    if (inForce) edits.reword(inForce, wanted && `${name}: ${wanted}`);
    else if (wanted) edits.addAbove(placeFor(name, first), `${name}: ${wanted}`);
    // With the line gone, another of its kind would take its place.
    if (!wanted || labelsTitle) for (const line of lines) if (line !== inForce) edits.commentOut(line);
  }
}
