import type { Line } from "./lines.js";
import { type GameName, type Grid, type MapSetting, Tile } from "./map.js";

/** All that a game says about one kind of tile. */
export interface TileType {
  readonly kind: Tile;
  /** What stands for it in a map file. */
  readonly symbol: string;
  /** Further characters that a legend gives the same meaning. */
  readonly otherSymbols?: string;
  readonly name: string;
  /** What is drawn on it on the full screen. Floor and walls are only coloured. */
  readonly glyph?: string;
}

/** A whole number that a game reads from a map's heading, such as `energy: 12`. */
export interface Setting {
  readonly key: MapSetting;
  readonly usual: number;
  readonly highest: number;
}

/** One way to write a game's maps as text. */
export interface Notation {
  readonly game: GameName;
  readonly tiles: readonly TileType[];
  readonly settings: readonly Setting[];
  /** Whether short rows are filled up with wall; if not, they are an error. */
  readonly ragged: boolean;
  /** What stands between tiles when a map is written out. */
  readonly separator: string;
  /** What to make of spaces that look like floor: floor, an error, or separators like any others. */
  readonly spaces: "floor" | "suspect" | "separators";
  /** Whether these are other people's symbols. */
  readonly isForeign?: boolean;
}

const DASHES = "‐‑‒–—−";

/** From a character to its tile. */
export type Alphabet = ReadonlyMap<string, Tile>;

const alphabets = new WeakMap<Notation, Alphabet>();

/** Letter case is free, unless a legend gives each case its own meaning. */
export function alphabetOf(notation: Notation): Alphabet {
  const alphabet = alphabets.get(notation) ?? newAlphabet(notation);
  alphabets.set(notation, alphabet);
  return alphabet;
}

function newAlphabet({ tiles }: Notation): Alphabet {
  const exact = tiles.flatMap(({ kind, symbol, otherSymbols = "" }) =>
    [symbol, ...otherSymbols].map((each) => [each, kind] as const),
  );
  const loose = exact.flatMap(([symbol, kind]) => {
    const spellings = symbol === "-" ? [symbol, ...DASHES] : [symbol.toLowerCase(), symbol.toUpperCase()];
    return spellings.filter(({ length }) => length === 1).map((each) => [each, kind] as const);
  });
  return new Map([...loose, ...exact]);
}

/** Some of a notation's tiles under other people's symbols. */
export function dialectOf(notation: Notation, symbols: Partial<Record<Tile, string>>): Notation {
  const tiles = notation.tiles.flatMap((type) => {
    const symbol = symbols[type.kind];
    return symbol ? { ...type, symbol } : [];
  });
  return { ...notation, tiles, separator: "", isForeign: true };
}

/** Short rows are filled with wall. Where a space is a tile they are filled with that, as editors drop trailing spaces. */
export function gridOf(rows: readonly Line[], alphabet: Alphabet): Grid {
  const width = Math.max(...rows.map(({ packed }) => packed.length));
  const tiles = new Uint8Array(width * rows.length).fill(alphabet.get(" ") ?? Tile.Wall);
  const kinds = new Uint8Array(Math.max(...[...alphabet.keys()].map((symbol) => symbol.charCodeAt(0))) + 1);
  for (const [symbol, kind] of alphabet) kinds[symbol.charCodeAt(0)] = kind;
  rows.forEach(({ packed }, row) => {
    for (let column = 0; column < packed.length; column++)
      tiles[row * width + column] = kinds[packed.charCodeAt(column)];
  });
  return { width, height: rows.length, tiles };
}

/** Nothing if the notation has no such tile. */
export function typeOfTile({ tiles }: Pick<Notation, "tiles">, kind: number): TileType | undefined {
  return tiles.find((type) => type.kind === kind);
}

/** The symbols by kind of tile, for looking up many. */
export function symbolsOf({ tiles }: Notation): string[] {
  const symbols: string[] = [];
  for (const { kind, symbol } of tiles) symbols[kind] = symbol;
  return symbols;
}

export function formatRows({ width, height, tiles }: Grid, notation: Notation): string[] {
  const symbols = symbolsOf(notation);
  return Array.from({ length: height }, (_, row) =>
    Array.from(tiles.subarray(row * width, (row + 1) * width), (kind) => symbols[kind]).join(notation.separator),
  );
}
