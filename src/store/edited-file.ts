import { realpathSync } from "node:fs";
import { extname, sep } from "node:path";
import { decodeText } from "../base/decode.js";
import { MAP_LIMIT } from "../base/limits.js";
import { packagePath } from "../base/package-root.js";
import { attempt, headed, refuse } from "../base/problem.js";
import { printable, quoted } from "../base/text.js";
import { gameOf, parseSheet } from "../games/index.js";
import type { Grid } from "../grid/map.js";
import { typeOfTile } from "../grid/notation.js";
import { readTiles } from "../grid/read.js";
import { rewriteMap } from "../grid/rewrite.js";
import { uniqueSuffix, writeAtomically } from "./atomic.js";
import { kindAt, locateMap, MAP_EXTENSION, mapName, typedPath } from "./find-map.js";
import { causeOf, readLimited } from "./read-file.js";

/** A rolling map's file, as the editor holds it. */
export interface EditedFile {
  /** Where saving writes. */
  readonly path: string;
  /** The text that saving takes the heading and the comments from. */
  readonly text: string;
  /** The tiles in that text. They need not make a legal map yet. */
  readonly grid: Grid;
  readonly origin: "file" | "copy" | "new" | "saved";
}

function gridIn(text: string): Grid {
  const sheet = parseSheet(text);
  if (sheet.notation.game !== "roll") refuse("not-editable", "The editor is for maps of the rolling game.");
  return readTiles(sheet);
}

/** A file for a text that has none of its own, under a name that overwrites nothing. */
export function copyOf(name: string, text: string, folder: string): EditedFile {
  const pathFor = (copy: number) => typedPath(`${name}-copy${copy > 1 ? `-${copy}` : ""}${MAP_EXTENSION}`, folder);
  let copy = 1;
  while (kindAt(pathFor(copy))) copy++;
  return { path: pathFor(copy), text, grid: gridIn(text), origin: "copy" };
}

function blankMap(title: string): string {
  const row = (first: string, last: string) => [first, ...Array(13).fill("-"), last].join(" ");
  return [`title: ${title}`, "", row("@", "-"), ...Array(7).fill(row("-", "-")), row("-", "t"), ""].join("\n");
}

export function openForEditing(typed: string, folder: string): EditedFile {
  const found = locateMap(typed, folder);
  if (!found) {
    const given = typedPath(typed, folder);
    if (kindAt(given)) refuse("unreadable", `${quoted(typed)} is a folder, not a map.`);
    const text = blankMap(printable(mapName(given)));
    return { path: extname(given) ? given : given + MAP_EXTENSION, text, grid: gridIn(text), origin: "new" };
  }
  const text = decodeText(readLimited(found, MAP_LIMIT));
  const grid = headed(`Cannot edit ${quoted(mapName(found))}`, () => gridIn(text));
  const isBundled = realpathSync(found).startsWith(realpathSync(packagePath("maps")) + sep);
  return isBundled ? copyOf(mapName(found), text, folder) : { path: found, text, grid, origin: "file" };
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.width === b.width && Buffer.compare(a.tiles, b.tiles) === 0;
}

/** Another program may have written the file since it was opened. A new heading is taken over; anything else is moved aside. */
function reconciled(file: EditedFile): { file: EditedFile; aside?: string } {
  if (kindAt(file.path) !== "file") return { file };
  const text = decodeText(readLimited(file.path, MAP_LIMIT));
  const theirs = attempt(() => gridIn(text));
  if (theirs.ok && sameGrid(theirs.value, file.grid)) return { file: { ...file, text } };
  const aside = `${file.path}.${uniqueSuffix()}.bak`;
  write(aside, text);
  return { file, aside };
}

function write(path: string, text: string): void {
  try {
    writeAtomically(path, text);
  } catch (error) {
    refuse("not-saved", `Cannot save ${quoted(path)}: ${causeOf(error)}. Your work is still here.`);
  }
}

/** `aside` is where another program's version of the file has been kept. */
export function saveEdited(opened: EditedFile, grid: Grid): { saved: EditedFile; aside?: string } {
  const { file, aside } = reconciled(opened);
  const sheet = parseSheet(file.text);
  // Digits have no green.
  const canWrite = grid.tiles.every((kind) => typeOfTile(sheet.notation, kind));
  const notation = canWrite ? sheet.notation : gameOf(sheet.notation).notations[0];
  let text = rewriteMap(file.text, sheet, grid, notation);
  const readBack = attempt(() => gridIn(text));
  if (!readBack.ok || !sameGrid(readBack.value, grid)) text = rewriteMap(file.text, sheet, grid, notation, true);
  write(file.path, text);
  return { saved: { path: file.path, text, grid, origin: "saved" }, aside };
}
