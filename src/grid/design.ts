import { attempt } from "../base/problem.js";
import { formatToolbox, type Toolbox } from "../language/toolbox.js";
import { readHeading } from "./heading.js";
import { fieldOf } from "./lines.js";
import type { Grid } from "./map.js";
import { gridOf } from "./notation.js";
import { type BoardSheet, nameOfBoard, type OpenSheet } from "./open.js";
import { checkRows } from "./read.js";
import type { Sheet } from "./sheet.js";
import { checkSides } from "./size.js";

export interface DesignedBoard {
  /** It tells which of a file's boards this is, and so whose comments it keeps, while others come and go. */
  readonly id: number;
  readonly name: string;
  readonly grid: Grid;
}

/** All that the editor can change in a rolling map. It need not be playable yet. A text that is not set is empty. */
export interface Design {
  readonly title: string;
  readonly tip: string;
  /** Without one it is a plain map, which has one board. */
  readonly toolbox?: Toolbox;
  readonly boards: readonly DesignedBoard[];
}

/** Where the parts of a design stand in its file. */
export interface DesignSheet {
  readonly toolbox?: Toolbox;
  readonly boards: readonly BoardSheet[];
  /** What was wrong with the rows that have been read as well as they could be. */
  readonly faults: readonly string[];
}

/** A plain map keeps its `board:` line, so a name is still there when the map is made an open puzzle again. */
export function plainDesignSheet(sheet: Sheet): DesignSheet {
  const line = [...sheet.heading()].findLast((each) => fieldOf(each)?.key === "board");
  return { boards: [{ line, sheet: checkRows(sheet) }], faults: [] };
}

/** A typo in one board does not keep the others shut. Its short rows end in wall, and its unknown symbols are path. */
export function openDesignSheet({ toolbox, boards }: OpenSheet): DesignSheet {
  const faults: string[] = [];
  const checked = boards.map(({ line, sheet }) => {
    const rows = attempt(() => checkRows(sheet));
    if (rows.ok) return { line, sheet: rows.value };
    if (sheet.rows.length === 0) checkRows(sheet);
    checkSides(sheet.rows);
    // The advice after the first sentence is for mending the file by hand.
    faults.push(rows.error.message.split(/(?<=\.) (?=[A-Z])/)[0]);
    return { line, sheet };
  });
  return { toolbox, boards: checked, faults };
}

export function designOn({ toolbox, boards }: DesignSheet): Design {
  const [{ sheet: first }] = boards;
  const { title = "", tip = "" } = readHeading(first.heading(), first.notation);
  const designed = boards.map((board, id) => ({
    id,
    name: nameOfBoard(board) ?? "",
    grid: gridOf(board.sheet.rows, board.sheet.alphabet),
  }));
  return { title, tip, toolbox, boards: designed };
}

function sameGrid(a: Grid, b: Grid): boolean {
  return a === b || (a.width === b.width && Buffer.compare(a.tiles, b.tiles) === 0);
}

export function sameBoards({ boards: a }: Design, { boards: b }: Design): boolean {
  return a.length === b.length && a.every(({ name, grid }, at) => name === b[at].name && sameGrid(grid, b[at].grid));
}

export const FIELDS = ["title", "tip", "toolbox"] as const;
export type FieldName = (typeof FIELDS)[number];

/** A field as the heading spells it; empty if the heading has no such line. */
export function fieldIn(design: Design, name: FieldName): string {
  if (name !== "toolbox") return design[name];
  return design.toolbox ? formatToolbox(design.toolbox) : "";
}

export function sameDesign(a: Design, b: Design): boolean {
  return FIELDS.every((name) => fieldIn(a, name) === fieldIn(b, name)) && sameBoards(a, b);
}
