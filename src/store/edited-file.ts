import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { extname, sep } from "node:path";
import { decodeText } from "../base/decode.js";
import { MAP_LIMIT } from "../base/limits.js";
import { packagePath } from "../base/package-root.js";
import { attempt, headed, refuse } from "../base/problem.js";
import { printable, quoted } from "../base/text.js";
import { uniqueSuffix } from "../course/records.js";
import { gameOf, parseOpenSheet, parseSheet } from "../games/index.js";
import {
  type Design,
  type DesignSheet,
  designOn,
  FIELDS,
  fieldIn,
  openDesignSheet,
  plainDesignSheet,
  sameBoards,
  sameDesign,
} from "../grid/design.js";
import { alphabetOf, type Notation, typeOfTile } from "../grid/notation.js";
import { withEmptyBoardsBegun } from "../grid/open.js";
import { rewriteMap, type Spelling } from "../grid/rewrite.js";
import type { Sheet } from "../grid/sheet.js";
import { writeAtomically } from "./atomic.js";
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
  /** What that text holds. */
  readonly design: Design;
  /** What is wrong with its rows. Saving puts that right. */
  readonly faults: readonly string[];
  readonly origin: "file" | "copy" | "new" | "saved";
  /** The legend that was given with the text. Saving writes it into the heading. */
  readonly legend?: string;
}

function sheetIn(text: string, legend?: string): DesignSheet {
  const open = parseOpenSheet(text, legend);
  if (open) return openDesignSheet(open);
  const sheet = parseSheet(text, legend);
  if (sheet.notation.game !== "roll") refuse("not-editable", "The editor is for maps of the rolling game.");
  return plainDesignSheet(sheet);
}

function contentsOf(written: string, legend?: string): Omit<EditedFile, "path" | "origin"> {
  const { text, faults } = withEmptyBoardsBegun(written, (board) => parseSheet(board, legend));
  const sheet = sheetIn(text, legend);
  return { text, legend, design: designOn(sheet), faults: [...faults, ...sheet.faults] };
}

/** A file for a text that has none of its own, under a name that overwrites nothing. */
export function copyOf(name: string, text: string, folder: string, legend?: string): EditedFile {
  const pathFor = (copy: number) => typedPath(`${name}-copy${copy > 1 ? `-${copy}` : ""}${MAP_EXTENSION}`, folder);
  let copy = 1;
  while (kindAt(pathFor(copy))) copy++;
  return { path: pathFor(copy), origin: "copy", ...contentsOf(text, legend) };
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
    return { path: extname(given) ? given : given + MAP_EXTENSION, origin: "new", ...contentsOf(text) };
  }
  const text = decodeText(readLimited(found, MAP_LIMIT));
  const contents = headed(`Cannot edit ${quoted(mapName(found))}`, () => contentsOf(text, legend));
  const isBundled = realpathSync(found).startsWith(realpathSync(packagePath("maps")) + sep);
  return isBundled ? copyOf(mapName(found), text, folder, legend) : { path: found, origin: "file", ...contents };
}

/** Our design with the fields that only they have changed. Nothing if that would lose any of their work. */
function merged(opened: Design, ours: Design, theirs: Design): Design | undefined {
  if (!sameBoards(opened, theirs)) return undefined;
  let design = ours;
  for (const name of FIELDS) {
    const [was, mine, other] = [opened, ours, theirs].map((each) => fieldIn(each, name));
    if (other === was || other === mine) continue;
    if (mine !== was) return undefined;
    design = { ...design, [name]: theirs[name] };
  }
  return design.toolbox || design.boards.length === 1 ? design : undefined;
}

/** Another program may have written the file since it was opened. A new heading is taken over; anything else is moved aside. */
function reconciled(file: EditedFile, design: Design): { file: EditedFile; design: Design; aside?: string } {
  if (kindAt(file.path) !== "file") return { file, design };
  const text = decodeText(readLimited(file.path, MAP_LIMIT));
  const theirs = attempt(() => contentsOf(text, file.legend));
  const both = theirs.ok && merged(file.design, design, theirs.value.design);
  if (both) return { file: { ...file, text: theirs.value.text }, design: both };
  const aside = `${file.path}.${uniqueSuffix()}.bak`;
  write(aside, text);
  return { file, design, aside };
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

/** The notation with a symbol for each kind of tile in the design: the usual one, or else any that is free. */
function extended(notation: Notation, { boards }: Design): Notation {
  let { tiles } = notation;
  for (const type of gameOf(notation).notations[0].tiles) {
    if (typeOfTile(notation, type.kind) || !boards.some(({ grid }) => grid.tiles.includes(type.kind))) continue;
    const taken = alphabetOf({ ...notation, tiles });
    const symbol = [type.symbol, ...SPARE_SYMBOLS].find((each) => !taken.has(each)) ?? type.symbol;
    tiles = [...tiles, { ...type, symbol }];
  }
  return { ...notation, tiles };
}

/** The ways to write a design's tiles into a sheet, from the one that changes least. */
function spellings({ notation, legendLine }: Sheet, design: Design): Spelling[] {
  const [usual] = gameOf(notation).notations;
  const full = extended(notation, design);
  return [
    ...(full.tiles.length === notation.tiles.length ? [{ notation }] : []),
    ...(notation.isForeign ? [{ notation: full, withLegend: true }] : []),
    // Digits have no green, and spaces cannot draw every grid.
    { notation: usual, withLegend: legendLine !== undefined },
    // A board with neither ball nor target may look like another game's.
    { notation: usual, withLegend: true },
  ];
}

/** The file's text with this design in it. It is read back first, so that no save can turn it into another map. */
function textWith(file: EditedFile, design: Design): string {
  const old = sheetIn(file.text, file.legend);
  const ids = file.design.boards.map(({ id }) => id);
  const ways = Math.max(...old.boards.map(({ sheet }) => spellings(sheet, design).length));
  for (let way = 0; way < ways; way++) {
    const spellingFor = (sheet: Sheet) => {
      const all = spellings(sheet, design);
      return all[Math.min(way, all.length - 1)];
    };
    for (const labelsTitle of [false, true]) {
      const text = rewriteMap(file.text, old, ids, design, { spellingFor, labelsTitle });
      const readBack = attempt(() => contentsOf(text));
      if (readBack.ok && readBack.value.faults.length === 0 && sameDesign(readBack.value.design, design)) return text;
    }
  }
  return refuse("not-saved", `Cannot save ${quoted(file.path)}: it would not read back. Your work is still here.`);
}

/** `aside` is where another program's version of the file has been kept. */
export function saveEdited(opened: EditedFile, edited: Design): { saved: EditedFile; aside?: string } {
  checkWritable(opened.path);
  const { file, design, aside } = reconciled(opened, edited);
  const text = textWith(file, design);
  write(file.path, text);
  return { saved: { path: file.path, text, design, faults: [], origin: "saved" }, aside };
}
