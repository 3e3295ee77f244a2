import { MAX_SIDE } from "../../base/limits.js";
import { push, type Stack } from "../../base/stack.js";
import { type GameMap, type Grid, mapOf, roomAhead, stridesOf, Tile } from "../../grid/map.js";
import { type EditedFile, sameGrid } from "../../store/edited-file.js";

/** A map being edited. Immutable, like a game. */
export interface Draft {
  readonly file: EditedFile;
  readonly grid: Grid;
  readonly earlier: Stack<Grid>;
  readonly later: Stack<Grid>;
  readonly cursor: number;
  /** The tile that the view centres on. The mouse leaves it alone, or the map would slide under the pointer. */
  readonly focus: number;
  readonly brush: Tile;
  /** Set while a mouse stroke that has changed something goes on, so that one undo takes it all back. */
  readonly inStroke?: boolean;
  /** Set while the player is being asked about unsaved work. */
  readonly isLeaving?: boolean;
}

export function newDraft(file: EditedFile): Draft {
  const cursor = Math.max(0, file.grid.tiles.indexOf(Tile.Start));
  return {
    file,
    grid: file.grid,
    earlier: undefined,
    later: undefined,
    cursor,
    focus: cursor,
    brush: Tile.Wall,
  };
}

export function hasUnsavedWork({ file, grid }: Draft): boolean {
  return !sameGrid(file.grid, grid);
}

/** The draft as a map, or what it lacks to be one. */
export function mapOfDraft(grid: Grid): GameMap | string {
  const isSingle = (kind: Tile) =>
    grid.tiles.includes(kind) && grid.tiles.indexOf(kind) === grid.tiles.lastIndexOf(kind);
  if (!isSingle(Tile.Start)) return "Needs one ball";
  return isSingle(Tile.Goal) ? mapOf("roll", grid) : "Needs one target";
}

/** Keeps the cursor on its row and column, as far as the new grid has them. */
function showing(draft: Draft, grid: Grid): Draft {
  const { width } = draft.grid;
  const carried = (tile: number) =>
    Math.min(Math.floor(tile / width), grid.height - 1) * grid.width + Math.min(tile % width, grid.width - 1);
  return { ...draft, grid, cursor: carried(draft.cursor), focus: carried(draft.focus), inStroke: false };
}

function changed(draft: Draft, grid: Grid, asPartOfStroke = false): Draft {
  if (sameGrid(grid, draft.grid)) return draft;
  return {
    ...showing(draft, grid),
    earlier: asPartOfStroke ? draft.earlier : push(draft.earlier, draft.grid),
    later: undefined,
  };
}

/** There is one ball and one target, so painting either moves it. */
function paintedGrid(grid: Grid, places: readonly number[], kind: Tile): Grid {
  const isUnique = kind === Tile.Start || kind === Tile.Goal;
  const tiles = grid.tiles.map((old) => (isUnique && old === kind ? Tile.Floor : old));
  for (const tile of isUnique ? places.slice(-1) : places) tiles[tile] = kind;
  return { ...grid, tiles };
}

export function paint(draft: Draft, brush: Tile): Draft {
  return changed({ ...draft, brush }, paintedGrid(draft.grid, [draft.cursor], brush));
}

export function moveCursor(draft: Draft, heading: number, tiles = 1): Draft {
  const cursor =
    draft.cursor + Math.min(tiles, roomAhead(draft.grid, draft.cursor, heading)) * stridesOf(draft.grid)[heading];
  return { ...draft, cursor, focus: cursor };
}

/** Paints with the mouse. A drag fills in the tiles between two reports, so a quick hand leaves no gaps. */
export function stroke(draft: Draft, to: number, kind: Tile, isDrag: boolean): Draft {
  const { width } = draft.grid;
  const from = isDrag ? draft.cursor : to;
  const [rows, columns] = [Math.floor(to / width) - Math.floor(from / width), (to % width) - (from % width)];
  const length = Math.max(1, Math.abs(rows), Math.abs(columns));
  const places = Array.from(
    { length },
    (_, step) => from + Math.round((rows * (step + 1)) / length) * width + Math.round((columns * (step + 1)) / length),
  );
  const continues = isDrag && draft.inStroke === true;
  const next = changed(draft, paintedGrid(draft.grid, places, kind), continues);
  return { ...next, cursor: to, inStroke: continues || next !== draft };
}

/** Adds or takes away at the right and the bottom. New tiles are wall, so no roll changes. */
export function resize(draft: Draft, columns: number, rows: number): Draft {
  const old = draft.grid;
  const [width, height] = [old.width + columns, old.height + rows];
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) return draft;
  const tiles = new Uint8Array(width * height).fill(Tile.Wall);
  for (let row = 0; row < Math.min(height, old.height); row++) {
    tiles.set(old.tiles.subarray(row * old.width, row * old.width + Math.min(width, old.width)), row * width);
  }
  return changed(draft, { width, height, tiles });
}

export function undoEdit(draft: Draft): Draft {
  const { earlier, later, grid } = draft;
  return earlier ? { ...showing(draft, earlier.top), earlier: earlier.rest, later: push(later, grid) } : draft;
}

export function redoEdit(draft: Draft): Draft {
  const { earlier, later, grid } = draft;
  return later ? { ...showing(draft, later.top), earlier: push(earlier, grid), later: later.rest } : draft;
}
