import { refuse } from "../base/problem.js";
import { push, type Stack } from "../base/stack.js";
import { type GameMap, tilesBetween } from "../grid/map.js";
import type { Action, Command, Program } from "../language/ast.js";
import { expand } from "../language/expand.js";
import { formatCommands } from "../language/print.js";
import { programOf } from "./game-program.js";
import type { Rules, State } from "./rules.js";
import { type Move, perform } from "./run.js";

/** A move in the history. Commands that ran no action still count in the size, so moves carry them along. */
export interface Entry extends Move {
  /** Loops of no passes typed just before it. */
  readonly idleBefore: readonly Command[];
}

/** A game in progress. It is immutable: playing, undoing and redoing each give a new one. */
export interface Game {
  readonly rules: Rules;
  readonly map: GameMap;
  readonly state: State;
  readonly functionBody?: readonly Action[];
  readonly done: Stack<Entry>;
  readonly undone: Stack<Entry>;
  /** Commands typed after the last move that ran no action: loops of no passes, or what a win left over. */
  readonly idle: readonly Command[];
  /** Everything that was done, in order, for saving. */
  readonly journal: Stack<Program | "undo" | "redo">;
}

/** What one typed line did. */
export interface Turn {
  readonly game: Game;
  /** Every action that was tried, a blocked one included. */
  readonly moves: readonly Move[];
  /** The roll before this line, as it stands now, if the line's first condition took it back. */
  readonly takenBack?: Move;
}

const NONE: readonly Command[] = [];

export function newGame(rules: Rules, map: GameMap, functionBody?: readonly Action[]): Game {
  const journal = functionBody && push(undefined, { commands: [], functionBody });
  return { rules, map, state: rules.start(map), functionBody, done: undefined, undone: undefined, idle: NONE, journal };
}

function define(game: Game, functionBody: readonly Action[] | undefined): Game {
  const current = formatCommands(game.functionBody ?? []);
  if (!functionBody) return game;
  if (formatCommands(functionBody) === current) return { ...game, functionBody };
  if (programOf(game).functionBody) {
    refuse(
      "function-in-use",
      `The function is ${current} and has been called. To replace it, undo its calls or restart.`,
    );
  }
  // Moves waiting to be redone may be calls of the old function.
  return { ...game, functionBody, undone: undefined };
}

/** The last roll cut short, if `next` is a condition that would have stopped it had both been typed on one line. */
function shortenedBy(game: Game, next: Action): Entry | undefined {
  const { rules, map, state, done } = game;
  if (!done || !next.colour || rules.act(map, state, next, undefined).event !== "skipped") return undefined;
  const last = done.top;
  const joined = rules.act(map, last.before, last.instruction.action, next);
  const passed = tilesBetween(map, last.before.tile, state.tile).includes(joined.state.tile);
  return passed && joined.event === "held" ? { ...last, ...joined } : undefined;
}

/** Runs a line's commands from where the game stands. */
export function playLine(before: Game, program: Program): Turn {
  const game = define(before, program.functionBody);
  const instructions = expand({ commands: program.commands, functionBody: game.functionBody });
  const takenBack = instructions[0] && shortenedBy(game, instructions[0].action);
  let { state, done, idle, undone } = game;
  if (takenBack) [state, done, undone] = [takenBack.state, push(done?.rest, takenBack), undefined];

  const moves = [...perform(game.rules, game.map, state, instructions)];
  let unrecorded = 0;
  for (const move of moves) {
    const { commandIndex } = move.instruction;
    if (commandIndex > unrecorded) idle = idle.concat(program.commands.slice(unrecorded, commandIndex));
    unrecorded = commandIndex + 1;
    if (move.event === "blocked") break;
    done = push(done, { ...move, idleBefore: idle });
    [state, idle, undone] = [move.state, NONE, undefined];
  }
  if (moves.at(-1)?.event !== "blocked") idle = idle.concat(program.commands.slice(unrecorded));
  return { game: { ...game, state, done, undone, idle, journal: push(game.journal, program) }, moves, takenBack };
}

/** The game one action earlier, if there is one. */
export function undo(game: Game): Game | undefined {
  if (!game.done) return undefined;
  const { top, rest } = game.done;
  return {
    ...game,
    state: top.before,
    done: rest,
    undone: push(game.undone, top),
    idle: NONE,
    journal: push(game.journal, "undo"),
  };
}

export function redo(game: Game): Game | undefined {
  if (!game.undone) return undefined;
  const { top, rest } = game.undone;
  return {
    ...game,
    state: top.state,
    done: push(game.done, top),
    undone: rest,
    idle: NONE,
    journal: push(game.journal, "redo"),
  };
}
