import { gameOf } from "../games/index.js";
import { boardsOf, type GameMap, isOpen, Tile } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import type { Span } from "../language/ast.js";
import { formatIndented } from "../language/print.js";
import type { Game } from "../play/game.js";
import { sizeOfGame } from "../play/game-program.js";
import type { State } from "../play/rules.js";
import type { Ending, Move } from "../play/run.js";
import type { Finding } from "../solver/finding.js";
import { type Bench, moveAtCursor } from "../workbench/bench.js";
import { indexOfFailed, moveIntoWall, type Run, runsOf, type Trial } from "../workbench/trial.js";
import { legsOf, Trail } from "./trail.js";

/** Moves that have been made, held by the last of them. A game's history is one. */
export type Past = { readonly before: State; readonly state: State; readonly previous: Past } | undefined;

export function pastAfter(previous: Past, { before, state }: Move): Past {
  return { before, state, previous };
}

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
  readonly history?: Past;
  /** Where a program that is being written would leave the player. */
  readonly ghost?: number;
  /** A move that a wall has blocked. */
  readonly blocked?: Move;
  /** The route of a program that is shown, not played. */
  readonly trail?: Trail;
  readonly trailUntil?: number;
  /** What a scan has lit: the tiles whose distance is from 0 up to `radius`. */
  readonly lit?: { readonly distance: Int32Array; readonly radius: number };
  /** Set while `solve` shows its program in place of the player's. */
  readonly isAnswer?: boolean;
  /** How a whole program has ended on this board. */
  readonly ending?: Ending;
  /** In an open puzzle: a scene for each board. This scene then has only their sums. */
  readonly boards?: readonly Scene[];
  /** The board that is shown where there is room for only one. */
  readonly foremost?: number;
  /** For the stepper: the calls and blocks that are running, the outermost first. */
  readonly stack?: readonly string[];
}

export const boardScenesOf = (scene: Scene): readonly Scene[] => scene.boards ?? [scene];

/** One scene of a map, from those of its boards. */
export function joinedScene(map: GameMap, size: number, boards: readonly Scene[], foremost = 0): Scene {
  if (!isOpen(map)) return { ...boards[0], size };
  const sum = (figure: "bonuses" | "steps") => boards.reduce((total, { state }) => total + state[figure], 0);
  return { map, size, boards, foremost, state: { ...boards[0].state, bonuses: sum("bonuses"), steps: sum("steps") } };
}

export function sceneAtStart(map: GameMap): Scene {
  const boards = boardsOf(map).map((board) => ({ map: board, state: gameOf(board).rules.start(board), size: 0 }));
  return joinedScene(map, 0, boards);
}

export function sceneOfGame(game: Game): Scene {
  if (isOpen(game.map)) return sceneAtStart(game.map);
  return { map: game.map, state: game.state, size: sizeOfGame(game), history: game.done };
}

/** A run may have 100,000 moves, and the editor draws it again whenever the cursor moves. */
const trails = new WeakMap<Run, Trail>();

/** A board at its start, with the route of a run and the figures that it ends with. */
function sceneOfRoute(run: Run): Scene {
  const { board, moves, ending } = run;
  const start = sceneAtStart(board);
  const { bonuses, steps, supplies } = run.state;
  const state = { ...start.state, bonuses, steps, supplies };
  const trail = trails.get(run) ?? new Trail(board, legsOf(moves));
  trails.set(run, trail);
  return { ...start, state, ending, trail, blocked: moveIntoWall(run) };
}

export function sceneOfFinding(map: GameMap, finding: Finding): Scene {
  const { size, program } = finding;
  const runs = runsOf(map, program);
  return {
    ...joinedScene(map, size, runs.map(sceneOfRoute)),
    listing: { text: formatIndented(program) },
    isAnswer: true,
  };
}

export function sceneOfBench(bench: Bench): Scene {
  const { game, runs, size } = bench.trial;
  const boards = runs.map((run) => ({
    ...sceneOfRoute(run),
    ghost: moveAtCursor(bench, run)?.state.tile,
    ending: size > 0 ? run.ending : undefined,
  }));
  return joinedScene(game.map, size, boards, indexOfFailed(bench.trial));
}

/** Each board as a run has left it. */
export function sceneOfTrial(trial: Trial): Scene {
  const boards = trial.runs.map((run) => {
    const { board, state, moves, ending } = run;
    return {
      map: board,
      state,
      size: 0,
      ending,
      history: moves.reduce(pastAfter, undefined),
      blocked: moveIntoWall(run),
    };
  });
  return joinedScene(trial.game.map, trial.size, boards, indexOfFailed(trial));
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
