import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { extname, sep } from "node:path";
import { decodeText } from "../base/decode.js";
import { MAP_LIMIT } from "../base/limits.js";
import { packagePath } from "../base/package-root.js";
import { attempt, headed, refuse } from "../base/problem.js";
import { printable, quoted } from "../base/text.js";
import { gameOf, parseSheet } from "../games/index.js";
import type { Grid } from "../grid/map.js";
import { alphabetOf, type Notation, typeOfTile } from "../grid/notation.js";
import { checkRows, readTiles } from "../grid/read.js";
import { type Rewriting, rewriteMap } from "../grid/rewrite.js";
import type { Sheet } from "../grid/sheet.js";
import { uniqueSuffix, writeAtomically } from "./atomic.js";
import { kindAt, locateMap, MAP_EXTENSION, mapName, typedPath } from "./find-map.js";
import { causeOf, readLimited } from "./read-file.js";

const ANYONE_WRITES = 0o222;
const SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789";

/** A rolling map's file, as the editor holds it. */
export interface EditedFile {
  /** Where saving writes. */
  readonly path: string;
  /** The text that saving takes the heading and the comments from. */
  readonly text: string;
  /** The tiles in that text. They need not make a legal map yet. */
  readonly grid: Grid;
  readonly origin: "file" | "copy" | "new" | "saved";
  /** The legend that was given with the text. Saving writes it into the heading. */
  readonly legend?: string;
}

function gridIn(text: string, legend?: string): Grid {
  const sheet = parseSheet(text, legend);
  if (sheet.notation.game !== "roll") refuse("not-editable", "The editor is for maps of the rolling game.");
  return readTiles(sheet);
}

/** A file for a text that has none of its own, under a name that overwrites nothing. */
export function copyOf(name: string, text: string, folder: string, legend?: string): EditedFile {
  const pathFor = (copy: number) => typedPath(`${name}-copy${copy > 1 ? `-${copy}` : ""}${MAP_EXTENSION}`, folder);
  let copy = 1;
  while (kindAt(pathFor(copy))) copy++;
  return { path: pathFor(copy), text, grid: gridIn(text, legend), origin: "copy", legend };
}

function blankMap(title: string): string {
  const row = (first: string, last: string) => [first, ...Array(13).fill("-"), last].join(" ");
  return [`title: ${title}`, "", row("@", "-"), ...Array(7).fill(row("-", "-")), row("-", "t"), ""].join("\n");
}

export function openForEditing(typed: string, folder: string, legend?: string): EditedFile {
  const found = locateMap(typed, folder);
  if (!found) {
    const given = typedPath(typed, folder);
    if (kindAt(given)) refuse("unreadable", `${quoted(typed)} is a folder, not a map.`);
    const text = blankMap(printable(mapName(given)));
    return { path: extname(given) ? given : given + MAP_EXTENSION, text, grid: gridIn(text), origin: "new" };
  }
  const text = decodeText(readLimited(found, MAP_LIMIT));
  const grid = headed(`Cannot edit ${quoted(mapName(found))}`, () => gridIn(text, legend));
  const isBundled = realpathSync(found).startsWith(realpathSync(packagePath("maps")) + sep);
  return isBundled ? copyOf(mapName(found), text, folder, legend) : { path: found, text, grid, origin: "file", legend };
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return a.width === b.width && Buffer.compare(a.tiles, b.tiles) === 0;
}

/** Another program may have written the file since it was opened. A new heading is taken over; anything else is moved aside. */
function reconciled(file: EditedFile): { file: EditedFile; aside?: string } {
  if (kindAt(file.path) !== "file") return { file };
  const text = decodeText(readLimited(file.path, MAP_LIMIT));
  const theirs = attempt(() => gridIn(text, file.legend));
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

/** Saving replaces the file by renaming another, which its own permissions would not prevent. */
function checkWritable(path: string): void {
  if (kindAt(path) !== "file") return;
  try {
    accessSync(path, constants.W_OK);
    // The administrator may write to anything, but the mark on the file is meant for them too.
    if (statSync(path).mode & ANYONE_WRITES) return;
  } catch {
    // The refusal below says it.
  }
  const advice = "Your work is still here: make the file writable, and save again.";
  refuse("not-saved", `Cannot save ${quoted(path)}: it is read-only. ${advice}`);
}

/** The notation with a symbol for each kind of tile in the grid: the usual one, or else any that is free. */
function extended(notation: Notation, grid: Grid): Notation {
  let { tiles } = notation;
  for (const type of gameOf(notation).notations[0].tiles) {
    if (typeOfTile(notation, type.kind) || !grid.tiles.includes(type.kind)) continue;
    const taken = alphabetOf({ ...notation, tiles });
    const symbol = [type.symbol, ...SPARE_SYMBOLS].find((each) => !taken.has(each)) ?? type.symbol;
    tiles = [...tiles, { ...type, symbol }];
  }
  return { ...notation, tiles };
}

/** The ways to write a grid into a sheet, from the one that changes least. */
function rewritings({ notation, legendLine }: Sheet, grid: Grid): Rewriting[] {
  const [usual] = gameOf(notation).notations;
  const full = extended(notation, grid);
  const ways: Rewriting[] = [
    ...(full.tiles.length === notation.tiles.length ? [{ notation }] : []),
    ...(notation.isForeign ? [{ notation: full, withLegend: true }] : []),
    // Digits have no green, and spaces cannot draw every grid.
    { notation: usual, withLegend: legendLine !== undefined },
  ];
  return ways.flatMap((way) => [way, { ...way, labelTitles: true }]);
}

/** The file's text with this grid in it. It is read back first, so that no save can turn it into another map. */
function textWith(file: EditedFile, grid: Grid): string {
  const sheet = checkRows(parseSheet(file.text, file.legend));
  for (const way of rewritings(sheet, grid)) {
    const text = rewriteMap(file.text, sheet, grid, way);
    const readBack = attempt(() => gridIn(text));
    if (readBack.ok && sameGrid(readBack.value, grid)) return text;
  }
  return refuse("not-saved", `Cannot save ${quoted(file.path)}: it would not read back. Your work is still here.`);
}

/** `aside` is where another program's version of the file has been kept. */
export function saveEdited(opened: EditedFile, grid: Grid): { saved: EditedFile; aside?: string } {
  checkWritable(opened.path);
  const { file, aside } = reconciled(opened);
  const text = textWith(file, grid);
  write(file.path, text);
  return { saved: { path: file.path, text, grid, origin: "saved" }, aside };
}
