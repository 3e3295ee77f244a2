import chalk from "chalk";
import { emphasis, PALETTE } from "./theme.js";

/** Two characters wide, which is about square. */
export const CELL_WIDTH = 2;

export interface Cell {
  readonly text: string;
  readonly colour: string;
  readonly ground: string;
  /** What stands for it where there are no colours to tell it by. */
  readonly bare?: string;
}

/** One string for a row of cells: Ink draws that much faster than an element for each. */
export function drawCells(cells: readonly Cell[]): string {
  if (chalk.level === 0) return cells.map(({ text, bare = text }) => bare).join("");
  let row = "";
  for (let start = 0, end = 0; start < cells.length; start = end) {
    const { colour, ground } = cells[start];
    let run = "";
    while (end < cells.length && cells[end].colour === colour && cells[end].ground === ground) run += cells[end++].text;
    row += chalk.hex(colour).bgHex(ground)(run);
  }
  return row;
}

/** A cell under a cursor. What is on it still shows. */
export function cursorOn(cell: Cell): Cell {
  const text = cell.text.replace("██", "▒▒");
  return {
    text,
    colour: PALETTE.ink,
    ground: PALETTE.player,
    bare: emphasis.inverse((cell.bare ?? cell.text).replace("██", "▒▒")),
  };
}
