import chalk from "chalk";
import { Box } from "ink";
import { CELL_WIDTH, type Cell, drawCells } from "../draw/cells.js";
import { PALETTE } from "../draw/theme.js";
import { type Layout, STAGE_TOP } from "../layout.js";
import type { Viewport } from "../viewport.js";
import { Lines } from "./lines.js";

interface BoardProps {
  readonly viewport: Viewport;
  readonly layout: Layout;
  readonly cellAt: (tile: number) => Cell;
}

/** A grid in a frame. The frame is solid where the map ends, and dotted with an arrow where it goes on. */
export function Board({ viewport, layout, cellAt }: BoardProps) {
  const { grid, left, top, width, height } = viewport;
  const frame = chalk.hex(PALETTE.wall);
  const across = (goesOn: boolean, arrow: string) =>
    goesOn ? `${"┄".repeat(width)}${arrow}${"┄".repeat(width - 1)}` : "─".repeat(width * CELL_WIDTH);
  const side = (goesOn: boolean, arrow: string, row: number) =>
    frame(goesOn ? (row === height >> 1 ? arrow : "┆") : "│");
  const rows = Array.from({ length: height }, (_, row) => {
    const cells = Array.from({ length: width }, (_, column) => cellAt((top + row) * grid.width + left + column));
    return side(left > 0, "←", row) + drawCells(cells) + side(left + width < grid.width, "→", row);
  });
  const lines = [frame(`╭${across(top > 0, "↑")}╮`), ...rows, frame(`╰${across(top + height < grid.height, "↓")}╯`)];
  return (
    <Box width={layout.stageColumns} flexShrink={0} paddingLeft={viewport.x} paddingTop={viewport.y - STAGE_TOP}>
      <Lines lines={lines} />
    </Box>
  );
}
