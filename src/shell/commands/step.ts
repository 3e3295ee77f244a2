import { refuse } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { type Message, say } from "../../coach/message.js";
import { animationTo, describeStop, type Stepper, sceneAt, stepperOf, stopsOf } from "../../coach/stepper.js";
import { gameOf } from "../../games/index.js";
import { programFor } from "../../games/language.js";
import { isOpen, type OpenPuzzle } from "../../grid/map.js";
import { sizeOf } from "../../language/ast.js";
import { expand } from "../../language/expand.js";
import { formatIndented, formatProgram } from "../../language/print.js";
import { type Game, newGame, playLine } from "../../play/game.js";
import { historyBefore } from "../../scene/animation.js";
import { trialOf } from "../../workbench/trial.js";
import type { Command, Reply } from "../command.js";
import { gameInPlay, type OnMap, onMap, restored, type Stepping } from "../session.js";
import { parseChain } from "./chain.js";
import { ownProgram } from "./program.js";
import { findBest } from "./solve.js";

function describePosition(stepper: Stepper, position: number): Message[] {
  const stop = stepper.stops[position - 1];
  if (!stop) return [say("plain", "At the start. Enter runs the next action, back goes back, and quit stops.")];
  const end = say("quiet", "The run ends here. It was only a trial, so it earns no stars.");
  return [...describeStop(stepper, stop, position), ...(position < stepper.stops.length ? [] : [end])];
}

function showAt(behind: OnMap, stepper: Stepper, position: number): Reply {
  const scene = sceneAt(stepper, position);
  return { session: { mode: "step", stepper, position, scene, behind }, messages: describePosition(stepper, position) };
}

/** From where `game` stands. */
function plainStepper(game: Game, text: string): Stepper {
  const { map } = game;
  const parsed = parseChain(game, text);
  const { commands, functionBody = commands.some(({ kind }) => kind === "call") ? game.functionBody : undefined } =
    parsed;
  // Printed and read again, so that the listing shows the function even where it was defined earlier.
  const source = formatProgram({ commands, functionBody });
  const program = parseChain(game, source);
  const { moves, game: after } = playLine(
    { ...game, functionBody: program.functionBody },
    { commands: program.commands },
  );
  const history = moves[0] && historyBefore(after.done, moves[0]);
  const starts = [{ map, state: moves[0]?.before ?? game.state, history, size: 0 }];
  const stops = stopsOf(moves, 0, history);
  return { map, source, size: sizeOf(program), starts, stops, actions: expand(program).length };
}

/** From the start, one board after another. */
function openStepper(map: OpenPuzzle, text: string): Stepper {
  const source = formatIndented(programFor(map, text));
  return stepperOf(trialOf(map, source));
}

/** A trial run, which leaves the game as it is. */
function beginStepping(session: OnMap, game: Game, text: string): Reply {
  const stepper = isOpen(game.map) ? openStepper(game.map, text) : plainStepper(game, text);
  if (stepper.stops.length === 0) refuse("empty-program", "That program has no action to step through.");
  return showAt(session, stepper, 0);
}

function gameAtStart({ loaded: { map } }: OnMap): Game {
  return newGame(gameOf(map).rules, map);
}

export const step: Command = {
  name: "step",
  takes: "[PROGRAM]",
  summary: "try a program, or your own, an action at a time",
  run(context, argument) {
    const table = onMap(context.session);
    const text = unquoted(argument);
    if (!text) return beginStepping(table, gameAtStart(table), ownProgram(context, table));
    return beginStepping(table, gameInPlay(table) ?? gameAtStart(table), text);
  },
};

export const watch: Command = {
  name: "watch",
  summary: "step through the best program",
  async run(context) {
    const table = onMap(context.session);
    const game = gameAtStart(table);
    const { program } = await findBest(context, table.loaded, "optimum");
    return beginStepping(table, game, formatProgram(program));
  },
};

function stepBy({ stepper, behind, position: from }: Stepping, change: 1 | -1): Reply {
  const position = from + change;
  if (position < 0) return { messages: [say("quiet", "This is the start.")] };
  if (position > stepper.stops.length)
    return { messages: [say("quiet", "This is the end: back goes back, and quit stops.")] };
  return { ...showAt(behind, stepper, position), animation: change > 0 ? animationTo(stepper, position) : undefined };
}

function stopStepping({ behind }: Stepping): Reply {
  return { session: restored(behind), messages: [say("plain", "Stepping has ended.")] };
}

export const STEPPER_COMMANDS: readonly Command<Stepping>[] = [
  {
    name: "next",
    aliases: ["", "n", "forward"],
    summary: "run the next action (or just Enter)",
    run: ({ session }) => stepBy(session, 1),
  },
  { name: "back", aliases: ["b"], summary: "go back one action", run: ({ session }) => stepBy(session, -1) },
  { name: "quit", aliases: ["q", "exit"], summary: "stop stepping", run: ({ session }) => stopStepping(session) },
];
