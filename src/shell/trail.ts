import { type GameMap, tilesBetween } from "../grid/map.js";
import { DIRECTIONS } from "../language/ast.js";
import type { Move } from "../play/run.js";

/** A route laid over a map. Its times count the tiles entered, from 1, so that it can be drawn as it grows. */
export class Trail {
  /** By tile: 1 + the heading in which the route first entered it. */
  readonly headings: Uint8Array;
  /** By tile: 1 + the heading of a roll that enters it first of all, where an arrow says most. */
  readonly arrows: Uint8Array;
  /** At `2 * tile`, when the route first joined the tile to its right neighbour; at `2 * tile + 1`, to the one below. */
  private readonly joined: Int32Array;
  readonly length: number;

  constructor(
    private readonly map: GameMap,
    moves: readonly Move[],
  ) {
    this.headings = new Uint8Array(map.tiles.length);
    this.arrows = new Uint8Array(map.tiles.length);
    this.joined = new Int32Array(2 * map.tiles.length);
    let time = 0;
    for (const { before, state, instruction } of moves) {
      const heading = DIRECTIONS.indexOf(instruction.action.direction);
      const entered = tilesBetween(map, before.tile, state.tile);
      if (entered.length > 1) this.arrows[entered[0]] ||= heading + 1;
      let from = before.tile;
      for (const tile of entered) {
        time++;
        this.joined[2 * Math.min(from, tile) + 1 - (heading & 1)] ||= time;
        this.headings[tile] ||= heading + 1;
        from = tile;
      }
    }
    this.length = time;
  }

  /** The sides on which the route leaves a tile, up to a time: a bit for each of DIRECTIONS. */
  linksAt(tile: number, until = this.length): number {
    const linked = (index: number) => Number(this.joined[index] > 0 && this.joined[index] <= until);
    return (
      linked(2 * (tile - this.map.width) + 1) |
      (linked(2 * tile) << 1) |
      (linked(2 * tile + 1) << 2) |
      (linked(2 * tile - 2) << 3)
    );
  }
}
