import { windowStart } from "../shell/scene.js";
import { CELL_WIDTH } from "./draw/cells.js";
import { type Layout, STAGE_TOP } from "./layout.js";

interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The part of a grid that is in view, and where on the screen it is. Drawing and the mouse both go by this. */
export interface Viewport extends Extent {
  readonly grid: Extent;
  readonly left: number;
  readonly top: number;
  /** The screen cell of the frame's top left corner. */
  readonly x: number;
  readonly y: number;
}

export const FRAME = 2;

/** How many tiles the stage can show. */
export function capacityOf(layout: Layout): Extent {
  return { width: Math.floor((layout.stageColumns - FRAME) / CELL_WIDTH), height: layout.stageRows - FRAME };
}

/** Centres the grid on the stage or, if it is too large, the view on `focus`. */
export function viewportOf(grid: Extent, focus: number, layout: Layout): Viewport {
  const capacity = capacityOf(layout);
  const width = Math.min(grid.width, capacity.width);
  const height = Math.min(grid.height, capacity.height);
  return {
    grid,
    width,
    height,
    left: windowStart(focus % grid.width, width, grid.width),
    top: windowStart(Math.floor(focus / grid.width), height, grid.height),
    x: Math.floor((layout.stageColumns - FRAME - width * CELL_WIDTH) / 2),
    y: STAGE_TOP + Math.floor((capacity.height - height) / 2),
  };
}

export function tileUnder(viewport: Viewport, { x, y }: { x: number; y: number }): number | undefined {
  const column = Math.floor((x - viewport.x - 1) / CELL_WIDTH);
  const row = y - viewport.y - 1;
  if (column < 0 || row < 0 || column >= viewport.width || row >= viewport.height) return undefined;
  return (viewport.top + row) * viewport.grid.width + viewport.left + column;
}
