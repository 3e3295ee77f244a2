import { type GameMap, type OpenPuzzle, openNeighbour, Tile } from "../../grid/map.js";
import { COLOURS, DIRECTIONS } from "../../language/ast.js";
import type { Toolbox } from "../../language/toolbox.js";

// A state has a row of numbers, and is known by where that row begins. For each move the row holds the next state and
// then the haul on the way. Moves 0 to 3 are the directions, and the next four are the tests of the colours.
export const TEST = 4;
/** The move that lets a roll run to its end. */
export const FINISH = 8;
export const MOVES = 9;
/** All that can still be added to a haul on the way to a win. */
export const IN_REACH = 18;
/** The colours whose test says yes, as bits, and `ROLLING`. */
export const ANSWERS = 19;
/** By direction: what is in reach without it. */
export const IN_REACH_WITHOUT = 20;
/** The fewest rolls to the target, or 0 if they were not counted. */
export const DISTANCE = 24;
const PLACE = 25;
export const ROW = 26;

export const ALL_COLOURS = 15;
export const ROLLING = 16;

/** What a move leads to until it has been worked out. */
export const UNKNOWN = 0;
export const BLOCKED = ROW;
export const WON = 2 * ROW;
export const FIRST_STATE = 3 * ROW;

// A haul has a bit for each bonus that is tracked, and these two. Its spare bits are set from the start.
export const TARGET = 1 << 29;
/** A test has stopped a roll that would have reached the target. */
export const NEAR_MISS = 1 << 30;
export const EVERYTHING = -1;
const MOST_TRACKED = 29;

const MOST_STATES = 1_000_000;
const AT_REST = DIRECTIONS.length;

export const hasTests = (toolbox: Toolbox) => toolbox.some((tool) => tool !== "loop" && tool !== "function");

/** The table has no room for another state. */
export class TableFull extends Error {}

/** A bit for each of a board's bonuses, or for an even sample of them. */
function trackedBonuses({ tiles, totalBonuses }: GameMap): Map<number, number> {
  const bits = new Map<number, number>();
  const every = Math.ceil(totalBonuses / MOST_TRACKED);
  for (let at = tiles.indexOf(Tile.Bonus), count = 0; at >= 0; at = tiles.indexOf(Tile.Bonus, at + 1))
    if (count++ % every === 0) bits.set(at, 1 << bits.size);
  return bits;
}

/**
 * Where the ball can be on any board: at rest on a tile, or on a roll that a test could still cut short. Any other roll
 * counts as finished. Moves are worked out on demand, so a huge board costs only as much as is visited.
 */
export class StateTable {
  readonly rows: Int32Array;
  readonly starts: readonly number[];
  readonly firstHauls: readonly number[];
  readonly tracksEveryBonus: boolean;
  /** By board: the bonuses on the rolls that a near miss has cut short. */
  readonly lastBonuses: number[];
  /** Where the next state's row will begin. */
  end = FIRST_STATE;
  tilesWalked = 0;
  private readonly byPlace = new Map<number, number>();
  private readonly bonusBits: readonly Map<number, number>[];
  private readonly seesColours: boolean;

  constructor(readonly puzzle: OpenPuzzle) {
    const { boards, toolbox } = puzzle;
    const tiles = boards.reduce((sum, board) => sum + board.tiles.length, 0);
    this.rows = new Int32Array(FIRST_STATE + Math.min(MOST_STATES, tiles * (AT_REST + 1)) * ROW);
    this.rows[WON + IN_REACH] = NEAR_MISS;
    this.seesColours = hasTests(toolbox);
    this.bonusBits = boards.map(trackedBonuses);
    this.tracksEveryBonus = boards.every(({ totalBonuses }) => totalBonuses <= MOST_TRACKED);
    this.firstHauls = this.bonusBits.map(({ size }) => ~(((1 << size) - 1) | TARGET | NEAR_MISS));
    this.lastBonuses = boards.map(() => 0);
    this.starts = boards.map(({ start }, board) => this.stateOf(board, start, AT_REST, 0));
  }

  /** The state after a move. The haul on the way is then `gainOf` the same move. */
  after(state: number, move: number): number {
    if (this.rows[state + 2 * move] === UNKNOWN) this.workOut(state, move);
    return this.rows[state + 2 * move];
  }

  gainOf(state: number, move: number): number {
    return this.rows[state + 2 * move + 1];
  }

  private workOut(state: number, move: number): void {
    const place = this.rows[state + PLACE];
    const [board, heading, tile] = [place & 3, (place >> 2) & 7, place >> 5];
    if (heading === AT_REST) {
      if (move >= TEST) this.set(state, move, state, 0);
      else this.roll(state, move, board, tile, move, "while it can be stopped");
    } else if (move >= TEST) {
      this.roll(state, move, board, tile, heading, move === FINISH ? Tile.Wall : Tile.Pink + move - TEST);
      if (this.rows[state + 2 * move] === WON || this.after(state, FINISH) !== WON) return;
      this.rows[state + 2 * move + 1] |= NEAR_MISS;
      this.lastBonuses[board] |= this.gainOf(state, FINISH);
    } else {
      const rest = this.after(state, FINISH);
      const gain = this.gainOf(state, FINISH);
      if (rest === WON) this.set(state, move, WON, gain);
      else this.set(state, move, this.after(rest, move), gain | this.gainOf(rest, move));
    }
  }

  /** `until` is the kind of tile that ends the roll, unless the roll is to be left under way. */
  private roll(
    state: number,
    move: number,
    board: number,
    from: number,
    heading: number,
    until: number | "while it can be stopped",
  ): void {
    const map = this.puzzle.boards[board];
    let [tile, gain, passed] = [from, 0, 0];
    for (let ahead = openNeighbour(map, tile, heading); ahead >= 0; ahead = openNeighbour(map, tile, heading)) {
      if (tile !== from) passed |= this.colourBit(map.tiles[tile]);
      tile = ahead;
      this.tilesWalked++;
      if (map.tiles[tile] === Tile.Bonus) gain |= this.bonusBits[board].get(tile) ?? 0;
      if (tile === map.goal || map.tiles[tile] === until) break;
    }
    const colour = this.colourBit(map.tiles[tile]);
    if (tile === from) this.set(state, move, BLOCKED, 0);
    else if (passed && until === "while it can be stopped")
      this.set(state, move, this.stateOf(board, from, heading, passed | colour | ROLLING), 0);
    else if (tile === map.goal) this.set(state, move, WON, gain | TARGET);
    else this.set(state, move, this.stateOf(board, tile, AT_REST, colour), gain);
  }

  private colourBit(kind: number): number {
    return this.seesColours && kind >= Tile.Pink && kind < Tile.Pink + COLOURS.length ? 1 << (kind - Tile.Pink) : 0;
  }

  private set(state: number, move: number, next: number, gain: number): void {
    this.rows[state + 2 * move] = next;
    this.rows[state + 2 * move + 1] = gain;
  }

  private stateOf(board: number, tile: number, heading: number, answers: number): number {
    const place = (tile << 5) | (heading << 2) | board;
    const known = this.byPlace.get(place);
    if (known) return known;
    const state = this.end;
    if (state === this.rows.length) throw new TableFull();
    this.end += ROW;
    this.byPlace.set(place, state);
    this.rows[state + PLACE] = place;
    this.rows[state + ANSWERS] = answers;
    this.rows[state + IN_REACH] = EVERYTHING;
    this.rows.fill(EVERYTHING, state + IN_REACH_WITHOUT, state + IN_REACH_WITHOUT + DIRECTIONS.length);
    return state;
  }
}
