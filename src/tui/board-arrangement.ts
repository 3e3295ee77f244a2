import { CELL_WIDTH } from "./draw/cells.js";
import type { Size } from "./terminal/terminal.js";
import type { Extent } from "./viewport.js";

/** Several boards in rows, at one size of tile. */
export interface Arrangement {
  /** The boards of each row, by their indices. */
  readonly rows: readonly (readonly number[])[];
  readonly scale: number;
}

const LARGEST_SCALE = 6;
/** The least width that leaves room for a board's name and result. */
const NARROWEST = 14;

/** A board's pane: its tiles, a rim at each side and a gap, and its name above. */
export function paneFor({ width, height }: Extent, scale: number): Size {
  return { columns: Math.max(NARROWEST, CELL_WIDTH * scale * width + 3), rows: scale * height + 1 };
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** The arrangement with the largest tiles. Nothing if the boards do not fit together even at the smallest. */
export function arrange(boards: readonly Extent[], room: Size): Arrangement | undefined {
  const indices = boards.map((_, index) => index);
  const candidates = indices.toReversed().map((last) => {
    const across = last + 1;
    return indices.filter((index) => index % across === 0).map((first) => indices.slice(first, first + across));
  });
  for (let scale = LARGEST_SCALE; scale >= 1; scale--) {
    const rows = candidates.find((candidate) => {
      const panes = candidate.map((row) => row.map((index) => paneFor(boards[index], scale)));
      const fitsAcross = panes.every((row) => sum(row.map(({ columns }) => columns)) <= room.columns);
      return fitsAcross && sum(panes.map((row) => Math.max(...row.map((pane) => pane.rows)))) <= room.rows;
    });
    if (rows) return { rows, scale };
  }
  return undefined;
}
