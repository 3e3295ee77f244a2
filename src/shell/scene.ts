import { gameOf } from "../games/index.js";
import { type GameMap, Tile, tilesBetween } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import { DIRECTIONS, type Span, sizeOf } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import type { State } from "../play/rules.js";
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

/** A program to show under the board. */
export interface Listing {
  readonly text: string;
  /** The command that is running and, inside it or the function, the action. */
  readonly command?: Span;
  readonly action?: Span;
}

/** One picture of a grid game, which each view draws in its own way. */
export interface Scene {
  readonly map: GameMap;
  readonly state: State;
  readonly size: number;
  readonly listing?: Listing;
  readonly trail?: Trail;
  readonly trailUntil?: number;
  /** What a scan has lit: the tiles whose distance is from 0 up to `radius`. */
  readonly lit?: { readonly distance: Int32Array; readonly radius: number };
  /** In a run of mazes, how many are done. */
  readonly completed?: number;
}

export function sceneAtStart(map: GameMap): Scene {
  return { map, state: gameOf(map).rules.start(map), size: 0 };
}

export function sceneOfGame(game: Game): Scene {
  const program = programOf(game);
  return { map: game.map, state: game.state, size: sizeOf(program), listing: { text: formatProgram(program) } };
}

/** What lies on a tile now, the player aside. */
export function groundAt({ map, state }: Scene, tile: number): number {
  const kind = map.tiles[tile];
  return kind === Tile.Start || (kind === Tile.Bonus && hasTile(state.taken, tile)) ? Tile.Floor : kind;
}

/** The first of `visible` rows or columns out of `total`, such that `focus` is as near the middle as can be. */
export function windowStart(focus: number, visible: number, total: number): number {
  return Math.max(0, Math.min(focus - Math.floor(visible / 2), total - visible));
}

export function isLit({ lit }: Scene, tile: number): boolean {
  return lit !== undefined && lit.distance[tile] >= 0 && lit.distance[tile] <= lit.radius;
}
