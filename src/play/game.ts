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
    // A bump is kept only inside a loop or a call, which would not be whole without it.
    if (move.event === "bumped" && move.instruction.command.kind === "action") continue;
    done = push(done, { ...move, idleBefore: idle });
    [state, idle, undone] = [move.state, NONE, undefined];
  }
  if (moves.at(-1)?.event !== "blocked") idle = idle.concat(program.commands.slice(unrecorded));
  return { game: { ...game, state, done, undone, idle, journal: push(game.journal, program) }, moves, takenBack };
}

/** Moves entries from one stack to the other, up to and with the first that did something. Nothing if none did. */
function shift(
  from: Stack<Entry>,
  to: Stack<Entry>,
): { entry: Entry; from: Stack<Entry>; to: Stack<Entry> } | undefined {
  let moved = to;
  for (let cell = from; cell; cell = cell.rest) {
    moved = push(moved, cell.top);
    if (cell.top.event !== "bumped") return { entry: cell.top, from: cell.rest, to: moved };
  }
  return undefined;
}

/** The game one action earlier, if there is one. */
export function undo(game: Game): Game | undefined {
  const step = shift(game.done, game.undone);
  return (
    step && {
      ...game,
      state: step.entry.before,
      done: step.from,
      undone: step.to,
      idle: NONE,
      journal: push(game.journal, "undo"),
    }
  );
}

export function redo(game: Game): Game | undefined {
  const step = shift(game.undone, game.done);
  // Undo took the bumps after the move along with it.
  while (step?.from?.top.event === "bumped") [step.to, step.from] = [push(step.to, step.from.top), step.from.rest];
  return (
    step && {
      ...game,
      state: step.entry.state,
      done: step.to,
      undone: step.from,
      idle: NONE,
      journal: push(game.journal, "redo"),
    }
  );
}

/** The moves that count as steps, and so as undos. */
export function stepsAmong<T extends Move>(moves: readonly T[]): T[] {
  return moves.filter(({ before, state }) => state.steps > before.steps);
}
