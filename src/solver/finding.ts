import type { Diagnosis } from "../games/rescue/diagnosis.js";
import type { GameMap, GameName } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { State } from "../play/rules.js";
import type { Score } from "../play/score.js";
import type { Deadline } from "./deadline.js";

/** Each is true only if the search has established that figure, given the figures before it in the order. */
export interface Proven {
  readonly bonuses: boolean;
  readonly steps: boolean;
  readonly size: boolean;
}

/** A winning program. Its figures count from the state that the search began in. */
export interface Finding extends Score {
  readonly program: OpenProgram;
  readonly proven: Proven;
  /** No win with at least these bonuses takes fewer steps. */
  readonly stepsAtLeast: number;
  /** Where size comes before steps: no win with these bonuses is smaller. */
  readonly sizeAtLeast?: number;
}

/**
 * `optimum`: most bonuses, fewest steps, smallest size. `shortest`: size before steps.
 * `route`: like the optimum, with no time spent on size. In an open puzzle the first two are the same, and this is
 * any program that wins.
 */
export type Aim = "optimum" | "shortest" | "route";

export interface Task {
  readonly map: GameMap;
  readonly from: State;
  readonly aim: Aim;
  readonly deadline: Deadline;
  /** Hears of each better program or bound on the way. */
  readonly report?: (finding: Finding) => void;
  /** While an open puzzle has no program yet: hears of each size that none can be smaller than. */
  readonly reportBound?: (sizeAtLeast: number) => void;
}

/** `timeout` means that time ran out before it was known whether there is a win at all. */
export type Outcome = Finding | "unsolvable" | "timeout";

export interface Solution extends Score {
  readonly game: GameName;
  readonly solvable: true;
  readonly program: string;
  readonly totalBonuses: number;
  readonly proven: Proven;
  readonly stepsAtLeast: number;
  readonly sizeAtLeast?: number;
}

export function solutionOf(map: GameMap, finding: Finding): Solution {
  const { program, bonuses, steps, size, proven, stepsAtLeast, sizeAtLeast } = finding;
  const { game, totalBonuses } = map;
  return {
    game,
    solvable: true,
    program: formatProgram(program),
    bonuses,
    totalBonuses,
    steps,
    size,
    proven,
    stepsAtLeast,
    ...(sizeAtLeast !== undefined && { sizeAtLeast }),
  };
}

/** The answer of `check`: whether a map can be won, with whatever more its game has to say. */
export interface Verdict extends Partial<Diagnosis> {
  readonly game: GameName;
  readonly solvable: boolean;
}

/** What can still be had from a state. */
export interface Prospects {
  /** The most that the game can end with, those taken included. */
  readonly bonuses: number;
  /** Tiles of the bonuses left that some win may take. */
  readonly inReach: readonly number[];
}

/** Notices moves that spoil a game. */
export interface Lookout {
  /** A quick test: whether going from one state to the other may have spoilt the prospects, and they can be checked. */
  isWorthWatching(map: GameMap, before: State, after: State): boolean;
  prospects(map: GameMap, from: State, deadline: Deadline): Prospects | "unsolvable" | "timeout";
}

/** What the solver knows about one game. */
export interface GameSolver {
  solve(task: Task): Promise<Outcome>;
  /** Whether the game can still be won from a state. */
  canWin(map: GameMap, from: State, deadline: Deadline, reportBound?: Task["reportBound"]): boolean | "timeout";
  diagnose?(map: GameMap, from: State, deadline: Deadline): Diagnosis;
  /** Missing in a game where every step can be taken back by another. */
  readonly lookout?: Lookout;
  /** Whether solving is sure to take less time than starting a thread for it. */
  isInstant(map: GameMap, aim: Aim): boolean;
}
