import { Flood, UNREACHED } from "../../grid/flood.js";
import { type GameMap, Tile } from "../../grid/map.js";
import { hasTile } from "../../grid/tile-set.js";
import type { State } from "../../play/rules.js";

/** A shortest way to a cell. */
export interface Leg {
  readonly tile: number;
  readonly steps: number;
}

/** All the legs from one tile up to a length. */
interface Legs {
  readonly radius: number;
  readonly legs: readonly Leg[];
}

/** With more cells than this, only so many of the nearest are tried from each, and nothing is proven. */
const MOST_LEGS = 64;

/** A Rescue map as the search sees it: the cells that are left, and the distances between them and to the exit. */
export class Station {
  /** The cells that can be walked to without passing the exit. */
  readonly cells: readonly number[];
  /** By tile. */
  readonly toExit: Int32Array;
  /** False once some list of legs has been cut short. */
  complete = true;
  private readonly flood: Flood;
  private readonly legs = new Map<number, Legs>();

  constructor(
    private readonly map: GameMap,
    readonly from: State,
  ) {
    this.toExit = new Flood(map).spread(map.goal).distance;
    this.flood = new Flood(map);
    const cells: number[] = [];
    this.spread(from.tile, (tile) => {
      if (this.holdsCell(tile)) cells.push(tile);
      return false;
    });
    this.cells = cells;
  }

  get isWalledOff(): boolean {
    return this.toExit[this.from.tile] === UNREACHED;
  }

  /** Nearest first, and at least all within `radius`. */
  legsFrom(start: number, radius: number): readonly Leg[] {
    let known = this.legs.get(start);
    if (!known || (known.radius < radius && known.legs.length < MOST_LEGS)) known = this.measure(start, radius);
    this.complete &&= known.radius >= radius;
    return known.legs;
  }

  private measure(start: number, radius: number): Legs {
    const legs: Leg[] = [];
    let covers = Infinity;
    this.spread(start, (tile, steps) => {
      // Twice what is asked for, so that a little more energy does not mean measuring again.
      if (steps > 2 * radius || legs.length === MOST_LEGS) covers = steps - 1;
      else if (tile !== start && this.holdsCell(tile)) legs.push({ tile, steps });
      return covers < Infinity;
    });
    const measured = { radius: covers, legs };
    this.legs.set(start, measured);
    return measured;
  }

  /** The headings that visit some cells in order, and then the exit. */
  walk(cells: readonly number[]): number[] {
    const stops = [this.from.tile, ...cells, this.map.goal];
    return stops.slice(1).flatMap((to, index) => {
      this.spread(to, (tile) => tile === stops[index]);
      return this.flood.wayFrom(stops[index], to === this.map.goal ? -1 : this.map.goal);
    });
  }

  private holdsCell(tile: number): boolean {
    return this.map.tiles[tile] === Tile.Bonus && !hasTile(this.from.taken, tile);
  }

  /** Entering the exit ends the game, so no way leads through it. */
  private spread(start: number, isEnough: (tile: number, steps: number) => boolean): void {
    this.flood.spread(start, (tile, steps) => {
      if (isEnough(tile, steps)) return "end";
      return tile === this.map.goal && steps > 0 ? "halt" : undefined;
    });
  }
}
