import { gameOf } from "../games/index.js";
import { type GameMap, Tile } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import type { Span } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { sizeOfGame } from "../play/game-program.js";
import type { State } from "../play/rules.js";
import type { Finding } from "../solver/finding.js";
import { movesOf } from "../solver/guide.js";
import { Trail } from "./trail.js";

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
}

export function sceneAtStart(map: GameMap): Scene {
  return { map, state: gameOf(map).rules.start(map), size: 0 };
}

export function sceneOfGame(game: Game): Scene {
  return { map: game.map, state: game.state, size: sizeOfGame(game) };
}

/** The map at its start, with a finding's route and figures. */
export function sceneOfFinding(map: GameMap, finding: Finding): Scene {
  const { bonuses, steps, size, program } = finding;
  const { state } = sceneAtStart(map);
  const moves = movesOf(map, finding);
  const trail = new Trail(map, moves);
  const supplies = moves.at(-1)?.state.supplies;
  return { map, state: { ...state, bonuses, steps, supplies }, size, trail, listing: { text: formatProgram(program) } };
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
