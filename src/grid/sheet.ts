import { LINE_BREAK } from "../base/text.js";
import type { Tile } from "./map.js";
import { alphabetOf, type Notation } from "./notation.js";

/** A line that is neither blank nor a comment. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Its characters without the separators and any comment: its tiles, if it is a row. */
  readonly packed: string;
}

/** A map file split into heading and rows, with nothing checked yet. */
export interface Sheet {
  readonly notation: Notation;
  readonly alphabet: ReadonlyMap<string, Tile>;
  readonly heading: readonly Line[];
  readonly rows: readonly Line[];
}

// Besides the separators people type: a spreadsheet's quotes, invisible spaces, and DOS's end-of-file mark.
export const SEPARATORS = new RegExp(`[\\s,;"\u200b${String.fromCharCode(26)}]+`, "g");

const KNOWN_KEYS = ["title", "teaches", "tip", "energy"];

/** A heading line without what a spreadsheet wraps around it. */
export function bareText({ text }: Line): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text[end - 1])) end--;
  const trimmed = text.slice(0, end).trimStart();
  return /^".*"$/.test(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"') : trimmed;
}

export function fieldOf(line: Line): { key: string; value: string } | undefined {
  const match = /^(\p{L}[\p{L}\d_]*(?:-\p{L}+)*)\s*:(.*)$/su.exec(bareText(line));
  return match ? { key: match[1].toLowerCase(), value: match[2].trim() } : undefined;
}

/**
 * Whether a line above the grid is surely not a row. Taking a mistyped row for a title would silently change the
 * map, so anything doubtful counts as a row: it then fails with a place, and the error suggests `title:`.
 */
function isHeading(line: Line, alphabet: ReadonlyMap<string, Tile>, gridWidth: number): boolean {
  const field = fieldOf(line);
  if (field && KNOWN_KEYS.includes(field.key)) return true;

  const isLetter = (character: string) => /\p{L}/u.test(character);
  const hasStrangeLetter = (word: string) => [...word].some((letter) => isLetter(letter) && !alphabet.has(letter));
  // A row is never longer than this, and a sample says as much about a longer title.
  const characters = [...line.packed.slice(0, 2000)];
  const strangers = characters.filter((character) => !alphabet.has(character)).length;
  if (strangers === 0) return false;
  const letters = characters.filter(isLetter).length;
  const marks = characters.filter((character) => alphabet.has(character) && !isLetter(character)).length;
  const fitsGrid = characters.length === gridWidth;
  const isMarkdown = /^\s*#+ \p{L}{2}/u.test(line.text);
  const hasSpacedKey = /\p{L}{2}: /u.test(line.text);
  const resemblesRow = fitsGrid && marks > 0 && strangers * 2 <= characters.length && !isMarkdown && !hasSpacedKey;
  const leading = characters.slice(0, gridWidth);
  const isRowWithNote =
    leading.every((character) => alphabet.has(character)) && !leading.every(isLetter) && !isMarkdown;
  if (resemblesRow || isRowWithNote) return false;
  if (field && field.key.length > 1 && hasStrangeLetter(field.key)) return true;
  if (field) return marks < 2 && (!fitsGrid || hasSpacedKey);

  const words = line.text.slice(0, 4000).match(/\p{L}{2,}/gu) ?? [];
  const word = words.find((each) => hasStrangeLetter(each) && new Set(each).size > 1);
  if (!word) return marks === 0 && !fitsGrid && strangers * 2 > characters.length;
  if (marks > letters || (marks >= 2 && strangers === 1)) return false;
  return !fitsGrid || /^\p{Lu}\p{Ll}/u.test(word) || strangers * 3 > characters.length;
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(LINE_BREAK).forEach((line, index) => {
    const packed = line.split("//", 1)[0].replace(SEPARATORS, "");
    if (packed) lines.push({ number: index + 1, text: line, packed });
  });
  return lines;
}

/** Splits the text by the notation whose symbols cover most of its tiles. */
export function readSheet(text: string, notations: readonly Notation[]): Sheet {
  const lines = linesOf(text);
  const gridWidth = lines.at(-1)?.packed.length ?? 0;
  const readings = notations.map((notation) => {
    const alphabet = alphabetOf(notation);
    const found = lines.findIndex((line) => !isHeading(line, alphabet, gridWidth));
    const firstRow = found < 0 ? lines.length : found;
    const rows = lines.slice(firstRow);
    return {
      sheet: { notation, alphabet, heading: lines.slice(0, firstRow), rows },
      covered: coverage(rows, alphabet),
    };
  });
  return readings.reduce((best, reading) => (reading.covered > best.covered ? reading : best)).sheet;
}

function coverage(rows: readonly Line[], alphabet: ReadonlyMap<string, Tile>): number {
  const known = new Uint8Array(0x10000);
  for (const symbol of alphabet.keys()) known[symbol.charCodeAt(0)] = 1;
  let covered = 0;
  for (const { packed } of rows) for (let at = 0; at < packed.length; at++) covered += known[packed.charCodeAt(at)];
  return covered;
}
