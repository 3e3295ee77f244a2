import { MAX_SIDE } from "../base/limits.js";
import { attempt, refuseAt } from "../base/problem.js";
import { wholeNumber } from "../base/settings.js";
import { counted, listed, printable, quoted } from "../base/text.js";
import { type GameMap, type Grid, type MapSetting, mapOf, Tile } from "./map.js";
import { type Setting, symbolsOf, type TileType } from "./notation.js";
import { bareText, fieldOf, type Line, SEPARATORS, type Sheet } from "./sheet.js";

const INVALID = "invalid-map";

/** The index in the line's text of its tile number `column`; just past the last tile if there are fewer. */
function indexOfTile({ text, packed }: Line, column: number): number {
  let index = 0;
  for (let seen = 0; seen < packed.length; index++) {
    if (text[index].replace(SEPARATORS, "") && seen++ === column) break;
  }
  return index;
}

function refuseTile(sheet: Sheet, row: number, column: number, cause: string, suspect = row): never {
  const line = sheet.rows[row];
  const first = sheet.rows[0];
  const mayBeTitle = suspect === 0 && sheet.rows.length > 1 && /\p{L}{2}|^[^*#.@–—-]+$/u.test(first.text);
  const advice = mayBeTitle ? ` If line ${first.number} is a title, put "title:" in front of it.` : "";
  return refuseAt(INVALID, cause + advice, line.text, line.number, indexOfTile(line, column));
}

/** The length most rows have, so that the odd row is blamed even when it comes first. */
function usualLength(rows: readonly Line[]): number {
  const tally = new Map<number, number>();
  for (const { packed } of rows) tally.set(packed.length, (tally.get(packed.length) ?? 0) + 1);
  return [...tally].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function checkLimits({ rows }: Sheet): void {
  const line = rows.length > MAX_SIDE ? rows[MAX_SIDE] : rows.find(({ packed }) => packed.length > MAX_SIDE);
  if (!line) return;
  const message = `The map is too large: the limit is ${MAX_SIDE} × ${MAX_SIDE} tiles.`;
  refuseAt("too-large", message, line.text, line.number, indexOfTile(line, rows.length > MAX_SIDE ? 0 : MAX_SIDE));
}

/** Closing up a blank cell of a spreadsheet would move every tile after it. */
function checkNoEmptyCell(line: Line): void {
  if (!/[,;]/.test(line.text)) return;
  const first = indexOfTile(line, 0);
  const gap = /[,;][ "]*[,;]/.exec(line.text.slice(first, indexOfTile(line, line.packed.length - 1)));
  if (gap)
    refuseAt(
      INVALID,
      "This cell is empty, and every cell needs a tile.",
      line.text,
      line.number,
      first + gap.index + 1,
    );
}

/** Spaces only separate tiles. In a short row among packed ones they were surely meant as floor, and closing them up would make another map. */
function checkNoSpaceForFloor({ rows, notation }: Sheet, width: number): void {
  if (!rows.some(({ text, packed }) => packed.length === width && width > 1 && text.includes(packed))) return;
  const line = rows.find(
    ({ text, packed }) => packed.length < width && !text.includes(packed) && /\S +\S/.test(text.split("//", 1)[0]),
  );
  if (!line) return;
  const cause = `A space is not a tile. Write ${symbolsOf(notation)[Tile.Floor]} for floor.`;
  refuseAt(INVALID, cause, line.text, line.number, line.text.indexOf(" ", indexOfTile(line, 0)));
}

/** The sheet's tiles, with any number of starts and goals. */
export function readTiles(sheet: Sheet): Grid {
  const { rows, alphabet, notation } = sheet;
  if (rows.length === 0)
    refuseAt(
      INVALID,
      "There is no grid of tiles in it.",
      sheet.heading[0]?.text ?? "",
      sheet.heading[0]?.number ?? 1,
      0,
    );
  checkLimits(sheet);
  const width = notation.ragged ? Math.max(...rows.map(({ packed }) => packed.length)) : usualLength(rows);
  if (notation.ragged) checkNoSpaceForFloor(sheet, width);
  const tiles = new Uint8Array(width * rows.length).fill(Tile.Wall);
  rows.forEach(({ packed }, row) => {
    checkNoEmptyCell(rows[row]);
    for (let column = 0; column < packed.length; column++) {
      const kind = alphabet.get(packed[column]);
      if (kind === undefined) {
        const symbol = quoted(String.fromCodePoint(packed.codePointAt(column) ?? 0));
        const allowed = listed(notation.tiles.map((type) => type.symbol));
        refuseTile(sheet, row, column, `Unknown symbol ${symbol}. This map can hold ${allowed}.`);
      }
      tiles[row * width + column] = kind;
    }
    if (!notation.ragged && packed.length !== width) {
      const cause = `This row has ${counted(packed.length, "tile")} where ${width} were expected: all rows have one length.`;
      refuseTile(sheet, row, Math.min(packed.length, width), cause, rows.length === 2 ? 0 : row);
    }
  });
  return { width, height: rows.length, tiles };
}

function checkExactlyOne(sheet: Sheet, { width, tiles }: Grid, { kind, name, symbol }: TileType): void {
  const first = tiles.indexOf(kind);
  if (first < 0) refuseTile(sheet, 0, 0, `The grid that begins here has no ${name} (${symbol}).`, -1);
  const second = tiles.indexOf(kind, first + 1);
  if (second < 0) return;
  const firstRow = Math.floor(first / width);
  const cause = `A second ${name} (${symbol}): the first is on line ${sheet.rows[firstRow].number}, and a map has one.`;
  refuseTile(sheet, Math.floor(second / width), second % width, cause, firstRow);
}

function readSetting({ key, highest }: Setting, line: Line, value: string): number {
  const digits = value.split("//", 1)[0].trim();
  const number = attempt(() => wholeNumber(key, digits, 1, highest));
  if (number.ok) return number.value;
  const index = line.text.indexOf(digits, line.text.indexOf(":") + 1);
  return refuseAt(INVALID, number.error.message, line.text, line.number, index);
}

type Heading = { -readonly [Key in "title" | "teaches" | "tip" | MapSetting]?: GameMap[Key] };

function readHeading({ heading, notation }: Sheet): Heading {
  const found: Heading = {};
  for (const line of heading) {
    const { key, value = "" } = fieldOf(line) ?? {};
    const keyWithoutColon = /^(\p{L}+)[\s=]+\d+$/u.exec(bareText(line))?.[1].toLowerCase();
    const setting = notation.settings.find((each) => each.key === (key ?? keyWithoutColon));
    if (setting && (key === undefined || setting.key in found)) {
      const cause = `The ${setting.key} is given once, as in: ${setting.key}: ${setting.usual}`;
      refuseAt(INVALID, cause, line.text, line.number, 0);
    }
    if (setting) found[setting.key] = readSetting(setting, line, value);
    else if (key === undefined) found.title ??= printable(bareText(line).replace(/^#+\s*/, ""));
    else if (value && (key === "title" || key === "teaches" || key === "tip")) found[key] = printable(value);
  }
  return found;
}

/** Validates a sheet into a map, or refuses it with the line, the column and the cause. */
export function checkSheet(sheet: Sheet): GameMap {
  const grid = readTiles(sheet);
  const ends = sheet.notation.tiles.filter(({ kind }) => kind === Tile.Start || kind === Tile.Goal);
  for (const type of ends) checkExactlyOne(sheet, grid, type);
  return { ...mapOf(sheet.notation.game, grid), ...readHeading(sheet) };
}
