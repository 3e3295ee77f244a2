import { capitalised } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { describeBoard, placeOf, Tile } from "../grid/map.js";
import { symbolsOf } from "../grid/notation.js";
import { groundAt, isLit, type Scene, windowStart } from "../scene/scene.js";
import { presentationOf } from "./games/index.js";

import type { Series } from "./session.js";

const ARROWS = "^>v<";
/** A larger map is printed around the player only: nobody reads a million tiles after each move. */
const LARGEST_PRINTED = 121;

/** The board as plain text, in the game's own symbols. Each of several has its name and its result above it. */
export function plainBoard(scene: Scene): string[] {
  if (!scene.boards || scene.boards.length === 1) return plainGrid(scene.boards?.[0] ?? scene);
  return scene.boards.flatMap((board, index) => [
    capitalised(describeBoard(scene.map, index)) + (board.ending ? `: ${board.ending}` : ""),
    ...plainGrid(board),
  ]);
}

function plainGrid(scene: Scene): string[] {
  const { map, state, trail } = scene;
  const [notation] = gameOf(map).notations;
  const symbols = symbolsOf(notation);
  const symbolAt = (tile: number) => {
    const ground = groundAt(scene, tile);
    if (tile === state.tile) return "@";
    if (ground === Tile.Floor && isLit(scene, tile)) return "+";
    const heading = trail?.headings.get(tile);
    return ground === Tile.Floor && heading !== undefined ? ARROWS[heading] : symbols[ground];
  };
  const { row, column } = placeOf(map, state.tile);
  const [width, height] = [map.width, map.height].map((side) => Math.min(side, LARGEST_PRINTED));
  const left = windowStart(column - 1, width, map.width);
  const top = windowStart(row - 1, height, map.height);
  const lines = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt((top + y) * map.width + left + x)).join(notation.separator),
  );
  if (width * height < map.tiles.length) {
    lines.push(
      `(rows ${top + 1} to ${top + height} of ${map.height}, columns ${left + 1} to ${left + width} of ${map.width})`,
    );
  }
  return lines;
}

/** The line under the board. */
export function plainStatus(scene: Scene, series?: Series): string {
  return presentationOf(scene.map).status(scene) + (series ? `  Completed: ${series.completed}` : "");
}
