import { attempt, attemptAsync, type Result, refuse } from "../base/problem.js";
import { cluesTo } from "../coach/clues.js";
import { gameOf, parseMap } from "../games/index.js";
import { languageOf, parseFor } from "../games/language.js";
import { type Generated, type GeneratorSettings, generateMap } from "../generate/generate.js";
import { formatMaze, generateMaze, type MazeSettings } from "../generate/maze.js";
import { type GameMap, isOpen } from "../grid/map.js";
import { parseToolbox } from "../grid/open.js";
import type { OpenProgram, Program } from "../language/ast.js";
import { parseOpenProgram, parseProgram } from "../language/parse.js";
import { formatProgram } from "../language/print.js";
import type { Toolbox } from "../language/toolbox.js";
import { newGame, playLine } from "../play/game.js";
import { type RunReport, runProgram } from "../play/run.js";
import { Deadline } from "../solver/deadline.js";
import { type Finding, type Solution, solutionOf, type Verdict } from "../solver/finding.js";
import { Guide } from "../solver/guide.js";
import { checkMap, inTimeOrBound, searchHere, verdictOn } from "../solver/search.js";
import { checkedSeconds, DEFAULT_SECONDS, inTime } from "../solver/time-limit.js";
import { countUndos, earlierStates } from "../solver/way-back.js";

export interface ParseOptions {
  /** Reads the language of open puzzles, with these tools: a map's `toolbox`, or a text such as `"until if"`. */
  readonly toolbox?: Toolbox | string;
}

/** Reads and checks a program. */
export function parse(source: string | Uint8Array): Result<Program>;
export function parse(source: string | Uint8Array, options: ParseOptions): Result<OpenProgram>;
export function parse(source: string | Uint8Array, { toolbox }: ParseOptions = {}): Result<OpenProgram> {
  return attempt(() => {
    if (toolbox === undefined) return parseProgram(source);
    const names = typeof toolbox === "string" ? toolbox : toolbox.join(" ") || "none";
    return parseOpenProgram(
      source,
      parseToolbox(names, (cause) => refuse("usage", cause)),
    );
  });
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
function textOf(program: string | OpenProgram): string {
  return typeof program === "string" ? program : formatProgram(program);
}

/** Runs a program from the start of a map. Losing is a result; only a malformed program is an error. */
export function run(map: GameMap, program: string | OpenProgram): Result<RunReport> {
  return attempt(() => runProgram(gameOf(map).rules, map, parseFor(map, textOf(program))));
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
    const watch = { onProgress: onProgress && ((finding: Finding) => onProgress(solutionOf(map, finding))) };
    const request = { map, aim: shortest ? "shortest" : "optimum", seconds: checkedSeconds(timeLimit) } as const;
    const outcome = await inTimeOrBound(map, watch, (watching) => searchHere(request, watching));
    return outcome === "unsolvable" ? { ...verdictOn(map, false), solvable: false } : solutionOf(map, outcome);
  });
}

export type Hint =
  | { readonly kind: "move"; readonly commands: string; readonly proven: boolean }
  /** `undos` is how many actions must go for the goal to be in reach; it is missing on an unsolvable map. */
  | { readonly kind: "stuck"; readonly undos?: number }
  | { readonly kind: "won" }
  /** For an open puzzle: all its hints, each giving away a little more of par than the one before. */
  | { readonly kind: "clues"; readonly clues: readonly string[]; readonly proven: boolean };

const guide = new Guide(searchHere);

/** The next move on the best route, after the program played so far. */
export function hint(map: GameMap, played: string | Program = ""): Promise<Result<Hint>> {
  return attemptAsync(async (): Promise<Hint> => {
    if (isOpen(map)) {
      const par = await guide.par(map);
      return par ? { kind: "clues", clues: cluesTo(par), proven: par.proven.size } : { kind: "stuck" };
    }
    const { game } = playLine(newGame(gameOf(map).rules, map), parseProgram(textOf(played), languageOf(map)));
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
