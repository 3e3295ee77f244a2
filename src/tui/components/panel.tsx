import chalk from "chalk";
import { Box } from "ink";
import { type Cell, drawCells } from "../draw/cells.js";
import { type Layout, PANEL_COLUMNS } from "../layout.js";
import { Lines } from "./lines.js";

export const PANEL_PADDING = 2;
export const PANEL_TEXT_WIDTH = PANEL_COLUMNS - PANEL_PADDING;

/** A labelled figure, with its yardstick dimmed behind it. */
export function figure(label: string, value: string | number, beside = ""): string {
  return `${label.padEnd(8)}${chalk.bold(value)}${chalk.dim(beside)}`;
}

export function legendLine(cells: readonly Cell[], meaning: string): string {
  return `${drawCells(cells)} ${chalk.dim(meaning)}`;
}

/** The column beside the board. A narrow terminal goes without. */
export function Panel({ lines, layout }: { lines: readonly string[]; layout: Layout }) {
  if (layout.panelColumns === 0) return null;
  return (
    <Box width={layout.panelColumns} flexShrink={0} paddingLeft={PANEL_PADDING}>
      <Lines lines={lines} rows={layout.stageRows} />
    </Box>
  );
}
