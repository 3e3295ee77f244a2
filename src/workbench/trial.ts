import { attempt, type Result } from "../base/problem.js";
import { gameOf } from "../games/index.js";
import { languageOf } from "../games/language.js";
import { boardsOf, type GameMap, isOpen, type OpenPuzzle } from "../grid/map.js";
import { type OpenProgram, type Program, sizeOf, withCommands } from "../language/ast.js";
import { parseOpenProgram, parseProgram } from "../language/parse.js";
import { type Game, newGame, playLine } from "../play/game.js";
import { type Beat, interpret, isMove, type Move } from "../play/interpreter.js";
import type { State } from "../play/rules.js";
import { type Ending, endingAfter } from "../play/run.js";

/** What a program did on one board. */
export interface Run {
  readonly board: GameMap;
  readonly beats: readonly Beat[];
  readonly moves: readonly Move[];
  readonly state: State;
  readonly ending: Ending;
}

/** A whole program, run from the start on each of a map's boards. */
export interface Trial {
  readonly program: OpenProgram;
  readonly size: number;
  readonly runs: readonly Run[];
  /** The game that it leaves. An open puzzle's has only the sums of the boards, and cannot be played on. */
  readonly game: Game;
}

function runOf(board: GameMap, beats: readonly Beat[]): Run {
  const last = beats.at(-1);
  const state = last?.state ?? gameOf(board).rules.start(board);
  return { board, beats, moves: beats.filter(isMove), state, ending: endingAfter(last) };
}

/** Of an endless run only so many beats are kept, and its last. Holding on to all would slow each key in the editor. */
const MOST_ENDLESS_BEATS = 2000;

function beatsOf(run: () => Iterable<Beat>): Beat[] {
  const beats: Beat[] = [];
  let last: Beat | undefined;
  for (last of run()) if (beats.length < MOST_ENDLESS_BEATS) beats.push(last);
  if (!last || last === beats.at(-1)) return beats;
  return "isEndless" in last ? [...beats, last] : [...run()];
}

/** A whole program's run on each of a map's boards. */
export function runsOf(map: GameMap, program: OpenProgram): Run[] {
  const { rules } = gameOf(map);
  return boardsOf(map).map((board) =>
    runOf(
      board,
      beatsOf(() => interpret(rules, board, rules.start(board), program)),
    ),
  );
}

function openTrialOf(map: OpenPuzzle, program: OpenProgram): Trial {
  const game = newGame(gameOf(map).rules, map);
  const runs = runsOf(map, program);
  const sum = (figure: "bonuses" | "steps") => runs.reduce((total, { state }) => total + state[figure], 0);
  const ending = runs.every((run) => run.ending === "won") ? "won" : undefined;
  const state: State = { ...game.state, bonuses: sum("bonuses"), steps: sum("steps"), ending };
  return { program, size: sizeOf(program), runs, game: { ...game, state } };
}

function plainTrialOf(map: GameMap, program: Program): Trial {
  const { game, moves } = playLine(newGame(gameOf(map).rules, map), program);
  // As in any game, the function counts only if it is called.
  const size = sizeOf(withCommands(program, program.commands));
  return { program, size, runs: [runOf(map, moves)], game };
}

export function trialOf(map: GameMap, text: string): Trial {
  if (isOpen(map)) return openTrialOf(map, parseOpenProgram(text, map.toolbox));
  return plainTrialOf(map, parseProgram(text, languageOf(map)));
}

export function tryText(map: GameMap, text: string): Result<Trial> {
  return attempt(() => trialOf(map, text));
}

/** The move that a wall has blocked or, for a player who walks, the first that has bumped into one. */
export function moveIntoWall({ moves }: { readonly moves: readonly Move[] }): Move | undefined {
  return moves.find(({ event }) => event === "blocked" || event === "bumped");
}

/** The run that most needs looking at: the first that is not won. */
export function indexOfFailed({ runs }: Trial): number {
  return Math.max(
    0,
    runs.findIndex(({ ending }) => ending !== "won"),
  );
}
