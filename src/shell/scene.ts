import { gameOf } from "../games/index.js";
import { type GameMap, Tile } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import { type Span, sizeOf } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { sizeOfGame } from "../play/game-program.js";
import type { History } from "../play/history.js";
import type { State } from "../play/rules.js";
import type { Move } from "../play/run.js";
import type { Finding } from "../solver/finding.js";
import { movesOf } from "../solver/guide.js";
import { type Bench, blockedMove, moveAtCursor } from "../workbench/bench.js";
import { legsOf, Trail } from "./trail.js";

/** A program to show with the board. */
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
  /** The moves that have been made in full, for the marks that they leave behind. */
  readonly history?: History;
  /** Where a program that is being written would leave the player. */
  readonly ghost?: number;
  /** A move that a wall has blocked. */
  readonly blocked?: Move;
  /** The route of a program that is shown, not played. */
  readonly trail?: Trail;
  readonly trailUntil?: number;
  /** What a scan has lit: the tiles whose distance is from 0 up to `radius`. */
  readonly lit?: { readonly distance: Int32Array; readonly radius: number };
}

export function sceneAtStart(map: GameMap): Scene {
  return { map, state: gameOf(map).rules.start(map), size: 0 };
}

export function sceneOfGame(game: Game): Scene {
  return { map: game.map, state: game.state, size: sizeOfGame(game), history: game.done };
}

/** The map at its start, with the route of some moves and the figures that they end with. */
function sceneOfRoute(map: GameMap, moves: readonly Move[], size: number): Scene {
  const { state } = sceneAtStart(map);
  const { bonuses, steps, supplies } = moves.at(-1)?.state ?? state;
  return { map, state: { ...state, bonuses, steps, supplies }, size, trail: new Trail(map, legsOf(moves)) };
}

export function sceneOfFinding(map: GameMap, finding: Finding): Scene {
  const { size, program } = finding;
  return { ...sceneOfRoute(map, movesOf(map, finding), size), listing: { text: formatProgram(program) } };
}

export function sceneOfBench(bench: Bench): Scene {
  const { game, moves, program } = bench.trial;
  const ghost = moveAtCursor(bench)?.state.tile;
  return { ...sceneOfRoute(game.map, moves, sizeOf(program)), ghost, blocked: blockedMove(bench.trial) };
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

/** A trail further back than this would be a scribble, and slow to draw for each frame. */
const LONGEST_WAKE = 200;

/** The trail that the player has left so far, up to the tile that a move under way has reached. */
export function wakeOf({ map, state, history }: Scene): Trail {
  const legs = [[history?.state.tile ?? map.start, state.tile] as const];
  for (let move = history; move && legs.length < LONGEST_WAKE; move = move.previous) {
    legs.push([move.before.tile, move.state.tile]);
  }
  return new Trail(map, legs.reverse());
}
