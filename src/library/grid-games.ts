import { attempt, attemptAsync, type Result } from "../base/problem.js";
import { gameOf, parseMap } from "../games/index.js";
import { languageOf } from "../games/language.js";
import { type Generated, type GeneratorSettings, generateMap } from "../generate/generate.js";
import { formatMaze, generateMaze, type MazeSettings } from "../generate/maze.js";
import type { GameMap } from "../grid/map.js";
import type { Program } from "../language/ast.js";
import { parseProgram } from "../language/parse.js";
import { formatProgram } from "../language/print.js";
import { newGame, playLine } from "../play/game.js";
import { type RunReport, runProgram } from "../play/run.js";
import { Deadline } from "../solver/deadline.js";
import { type Finding, type Solution, solutionOf, type Verdict } from "../solver/finding.js";
import { Guide } from "../solver/guide.js";
import { checkMap, searchHere, verdictOn } from "../solver/search.js";
import { checkedSeconds, DEFAULT_SECONDS, inTime, refuseTimeout } from "../solver/time-limit.js";
import { countUndos, earlierStates } from "../solver/way-back.js";

/** Reads and checks a program. */
export function parse(source: string | Uint8Array): Result<Program> {
  return attempt(() => parseProgram(source));
}

export interface ReadMapOptions {
  /** What the symbols mean, as in `game=maze wall=X path=space start=1 goal=2`. It overrules the map's own. */
  readonly legend?: string;
}

/** Reads the text or the bytes of a map file. */
export function readMap(source: string | Uint8Array, options: ReadMapOptions = {}): Result<GameMap> {
  return attempt(() => parseMap(source, options.legend));
}

/** A tree goes through its text, so that one built by hand is held to the same rules. */
function checked(map: GameMap, program: string | Program): Program {
  return parseProgram(typeof program === "string" ? program : formatProgram(program), languageOf(map));
}

/** Runs a program from the start of a map. Losing is a result; only a malformed program is an error. */
export function run(map: GameMap, program: string | Program): Result<RunReport> {
  return attempt(() => runProgram(gameOf(map).rules, map, checked(map, program)));
}

/** Says whether a map can be won. */
export function check(map: GameMap): Result<Verdict> {
  return attempt(() => checkMap(map));
}

export interface SolveOptions {
  /** Put size before steps. */
  readonly shortest?: boolean;
  /** In seconds; 10 unless given. */
  readonly timeLimit?: number;
  /** Hears of the best so far during a long search. */
  readonly onProgress?: (solution: Solution) => void;
}

/** Finds the best program, on the calling thread. */
export function solve(
  map: GameMap,
  options: SolveOptions = {},
): Promise<Result<Solution | (Verdict & { solvable: false })>> {
  const { shortest, timeLimit, onProgress } = options;
  return attemptAsync(async () => {
    const watch = onProgress && { onProgress: (finding: Finding) => onProgress(solutionOf(map, finding)) };
    const outcome = await searchHere(
      { map, aim: shortest ? "shortest" : "optimum", seconds: checkedSeconds(timeLimit) },
      watch,
    );
    if (outcome === "timeout") refuseTimeout();
    return outcome === "unsolvable" ? { ...verdictOn(map, false), solvable: false } : solutionOf(map, outcome);
  });
}

export type Hint =
  | { readonly kind: "move"; readonly commands: string; readonly proven: boolean }
  /** `undos` is how many actions must go for the goal to be in reach; it is missing on an unsolvable map. */
  | { readonly kind: "stuck"; readonly undos?: number }
  | { readonly kind: "won" };

const guide = new Guide(searchHere);

/** The next move on the best route, after the program played so far. */
export function hint(map: GameMap, played: string | Program = ""): Promise<Result<Hint>> {
  return attemptAsync(async (): Promise<Hint> => {
    const { game } = playLine(newGame(gameOf(map).rules, map), checked(map, played));
    if (game.state.ending === "won") return { kind: "won" };
    const advice = game.state.ending ? undefined : await guide.advise(game);
    return advice
      ? { kind: "move", commands: advice.commands, proven: advice.proven }
      : { kind: "stuck", undos: inTime(countUndos(map, earlierStates(game), Deadline.after(DEFAULT_SECONDS * 1000))) };
  });
}

/** Makes a rolling map; `text` is its file. */
export function generate(settings: GeneratorSettings = {}): Result<Generated> {
  return attempt(() => generateMap(settings));
}

/** Makes a maze, and gives the text of its map file. */
export function maze(settings: MazeSettings = {}): Result<string> {
  return attempt(() => formatMaze(generateMaze(settings)));
}
