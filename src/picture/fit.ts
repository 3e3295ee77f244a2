import type { Grid } from "../grid/map.js";
import { sizeOfPicture } from "./board.js";
import type { Point } from "./outline.js";
import { TILE } from "./outline.js";
/** The space for a map's boards, and the largest that a tile should be. Any unit will do. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly largestTile: number;
}

/** How many boards to put in a row so that their tiles are largest, that size, and the height of it all. `gap` lies between columns and rows. */
export function fitBoards(
  boards: readonly Grid[],
  room: Room,
  gap: Point,
): { across: number; tile: number; height: number } {
  const [width, height] = [0, 1].map((axis) => Math.max(...boards.map((board) => sizeOfPicture(board)[axis] / TILE)));
  const ways = boards.map((_, index) => {
    const [across, down] = [boards.length - index, Math.ceil(boards.length / (boards.length - index))];
    const captions = boards.length > 1 ? down * gap[1] : 0;
    const fitting = [
      (room.width - (across - 1) * gap[0]) / (across * width),
      (room.height - captions) / (down * height),
    ];
    const tile = Math.max(0, Math.min(room.largestTile, ...fitting));
    return { across, tile, height: captions + down * height * tile };
  });
  return ways.reduce((best, way) => (way.tile > best.tile ? way : best));
}
