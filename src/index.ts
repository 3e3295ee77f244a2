export type { Problem, Result } from "./base/problem.js";
export type { Atom, Port, Ray, Side } from "./games/blackbox/box.js";
export { formatAtoms, formatRays } from "./games/blackbox/print.js";
export type { Generated, GeneratorSettings } from "./generate/generate.js";
export type { MazeSettings } from "./generate/maze.js";
export type { Board, GameMap, GameName } from "./grid/map.js";
export type {
  Action,
  Call,
  Colour,
  Command,
  Direction,
  If,
  Loop,
  OpenCommand,
  OpenLoop,
  OpenProgram,
  Program,
  Span,
  Until,
} from "./language/ast.js";
export { formatProgram as format } from "./language/print.js";
export type { Tool, Toolbox } from "./language/toolbox.js";
export { type BlackBoxOptions, solveBlackBox, traceBlackBox } from "./library/blackbox.js";
export {
  check,
  generate,
  type Hint,
  hint,
  maze,
  type ParseOptions,
  parse,
  readMap,
  run,
  type SolveOptions,
  solve,
} from "./library/grid-games.js";
export type { RunReport } from "./play/run.js";
export type { Layouts } from "./solver/blackbox/layouts.js";
export type { Proven, Solution, Verdict } from "./solver/finding.js";
