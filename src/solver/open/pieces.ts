import { action, type Block, COLOURS, DIRECTIONS, type OpenCommand } from "../../language/ast.js";
import { ALL_COLOURS } from "./layout/rows.js";
import type { Palette } from "./palette.js";
import { FILLER } from "./write.js";

export const NONE = -1;

/** A direction, a direction that is taken only on a colour, or just the test of a colour. Either may be `NONE`. */
export interface Piece {
  readonly colour: number;
  readonly heading: number;
}

/** With `Until` as the only test, a board cannot skip a direction, so a piece needs the same answer on every board. */
export const canSkip = (palette: Palette) => (palette.cond | palette.if) !== 0;

/** The colours that can send two boards separate ways for good. */
export const partingColours = (palette: Palette) => palette.if | (palette.repeat & ALL_COLOURS);

export function piecesOf(palette: Palette): Piece[] {
  const tests = palette.cond | partingColours(palette);
  const colours = [...COLOURS.keys()].filter((colour) => (tests >> colour) & 1);
  return [
    ...[NONE, ...colours].flatMap((colour) => DIRECTIONS.map((_, heading) => ({ colour, heading }))),
    ...(canSkip(palette) ? [] : colours.map((colour) => ({ colour, heading: NONE }))),
  ];
}

/** Sends the boards on a colour one way and the rest another. Each way must win. */
export function spellParting(palette: Palette, index: number, yes: Block, no: Block): Block {
  const colour = COLOURS[index];
  return palette.if
    ? [{ kind: "if", colour, body: yes, otherwise: no }]
    : [{ kind: "until", colour, body: no }, ...yes];
}

/** Writes pieces, and then an ending, with whichever test the toolbox has. */
export function spell(palette: Palette, pieces: readonly Piece[], ending: Block = []): Block {
  const main: OpenCommand[] = [];
  let block = main;
  for (const { colour: index, heading } of pieces) {
    const [colour, direction] = [COLOURS[index], DIRECTIONS[heading]];
    if (heading === NONE) {
      const body: OpenCommand[] = [];
      block.push({ kind: "until", colour, body });
      block = body;
    } else if (index === NONE || palette.cond) block.push(action(direction, colour));
    else if (palette.if) block.push({ kind: "if", colour, body: [action(direction)] });
    else block.push({ kind: "until", colour, body: [FILLER] }, action(direction));
  }
  for (const command of ending) block.push(command);
  return main;
}
