import type { GameName, Grid, MapSetting, Tile } from "./map.js";

/** All that a game says about one kind of tile. */
export interface TileType {
  readonly kind: Tile;
  /** What stands for it in a map file. */
  readonly symbol: string;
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
}

const DASHES = "‐‑‒–—−";

/** From a character to its tile, in either letter case. */
export function alphabetOf({ tiles }: Notation): Map<string, Tile> {
  const alphabet = new Map<string, Tile>();
  for (const { kind, symbol } of tiles) {
    const spellings = symbol === "-" ? symbol + DASHES : symbol.toLowerCase() + symbol.toUpperCase();
    for (const spelling of spellings) alphabet.set(spelling, kind);
  }
  return alphabet;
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
