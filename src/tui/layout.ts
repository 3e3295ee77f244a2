import type { Size } from "./terminal/terminal.js";

/** From the top: a header, the stage with its side panel, the program, the log, the prompt and the keys. */
export interface Layout {
  readonly columns: number;
  readonly stageRows: number;
  /** The stage's width without the side panel. */
  readonly stageColumns: number;
  readonly panelColumns: number;
  readonly logRows: number;
}

export const STAGE_TOP = 1;
export const SMALLEST: Size = { columns: 30, rows: 12 };

const SINGLE_ROWS = 4;
export const PANEL_COLUMNS = 20;
/** Enough for the side panel, and for a map of 13 rows in its frame. */
const USUAL_STAGE_ROWS = 15;

export function layoutOf({ columns, rows }: Size, wantedStageRows: number, wantedLogRows = 5): Layout {
  const fewestLogRows = Math.max(
    2,
    Math.min(wantedLogRows, rows - SINGLE_ROWS - USUAL_STAGE_ROWS),
    rows >= 18 ? Math.min(3, wantedLogRows) : 0,
  );
  const stageRows = Math.min(Math.max(wantedStageRows, USUAL_STAGE_ROWS), rows - SINGLE_ROWS - fewestLogRows);
  const panelColumns = columns >= 3 * PANEL_COLUMNS ? PANEL_COLUMNS : 0;
  return {
    columns,
    stageRows,
    stageColumns: columns - panelColumns,
    panelColumns,
    logRows: rows - SINGLE_ROWS - stageRows,
  };
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}
