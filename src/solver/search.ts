import { gameOf } from "../games/index.js";
import { type GameMap, type GameName, isOpen } from "../grid/map.js";
import type { State } from "../play/rules.js";
import { Deadline } from "./deadline.js";
import type { Aim, Finding, GameSolver, Outcome, Verdict } from "./finding.js";
import { mazeSolver } from "./maze.js";
import { openSolver } from "./open/index.js";
import { rescueSolver } from "./rescue/index.js";
import { rollSolver } from "./roll/index.js";
import { DEFAULT_SECONDS, inTime } from "./time-limit.js";

const SOLVERS: Record<GameName, GameSolver> = { roll: rollSolver, rescue: rescueSolver, maze: mazeSolver };

export function solverOf(map: GameMap): GameSolver {
  return isOpen(map) ? openSolver : SOLVERS[map.game];
}

export interface Request {
  readonly map: GameMap;
  readonly aim: Aim;
  readonly seconds: number;
  /** The map's start, unless given. */
  readonly from?: State;
}

export interface Watch {
  /** Ends the search with the best so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (finding: Finding) => void;
}

export type Search = (request: Request, watch?: Watch) => Promise<Outcome>;

/** Searches on the calling thread, so nothing but the time limit can stop it. */
export function searchHere({ map, aim, seconds, from }: Request, watch?: Watch): Promise<Outcome> {
  const deadline = Deadline.after(seconds * 1000);
  return solverOf(map).solve({
    map,
    aim,
    deadline,
    from: from ?? gameOf(map).rules.start(map),
    report: watch?.onProgress,
  });
}

/** Whether a map can be won is known; for a game that has more to say about it, this adds what it finds in time. */
export function verdictOn(map: GameMap, solvable: boolean, deadline = Deadline.after(300)): Verdict {
  return { game: map.game, solvable, ...solverOf(map).diagnose?.(map, gameOf(map).rules.start(map), deadline) };
}

export function checkWithin(map: GameMap, deadline: Deadline): Verdict | "timeout" {
  const solvable = solverOf(map).canWin(map, gameOf(map).rules.start(map), deadline);
  return solvable === "timeout" ? solvable : verdictOn(map, solvable, deadline.share(0.5));
}

export function checkMap(map: GameMap, seconds = DEFAULT_SECONDS): Verdict {
  return inTime(checkWithin(map, Deadline.after(seconds * 1000)));
}
