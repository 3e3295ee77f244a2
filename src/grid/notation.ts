import { type GameName, type Grid, Tile } from "./map.js";

/** One way to write a game's maps as text. */
export interface Notation {
  readonly game: GameName;
  /** The symbol for each kind of tile, in the order of Tile; a space where there is none. */
  readonly symbols: string;
  /** What the game calls its start and its goal. */
  readonly startName: string;
  readonly goalName: string;
  /** Whether short rows are filled up with wall; if not, they are an error. */
  readonly ragged: boolean;
  /** Whether `energy:` in the heading means anything. */
  readonly hasEnergy?: boolean;
  /** What stands between tiles when a map is written out. */
  readonly separator: string;
}

const DASHES = "‐‑‒–—−";

/** From a character to its tile, in either letter case. */
export function alphabetOf({ symbols }: Notation): Map<string, Tile> {
  const alphabet = new Map<string, Tile>();
  for (const kind of Object.values(Tile)) {
    const symbol = symbols[kind];
    const spellings = symbol === "-" ? symbol + DASHES : symbol.toLowerCase() + symbol.toUpperCase();
    for (const spelling of spellings.trim()) alphabet.set(spelling, kind);
  }
  return alphabet;
}

export function hasSymbolFor({ symbols }: Notation, kind: number): boolean {
  return symbols[kind] !== " ";
}

export function formatRows({ width, height, tiles }: Grid, { symbols, separator }: Notation): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from(tiles.subarray(row * width, (row + 1) * width), (kind) => symbols[kind]).join(separator),
  );
}
