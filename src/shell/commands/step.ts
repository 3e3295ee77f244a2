import { refuse } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import { sizeOf } from "../../language/ast.js";
import { describeOrigin, expand } from "../../language/expand.js";
import { formatCommand, formatProgram } from "../../language/print.js";
import { type Game, newGame, playLine } from "../../play/game.js";
import { historyBefore, listingAt, rollAnimation } from "../animation.js";
import { explainMove } from "../coach/explain.js";
import { type Command, type Message, type Reply, say } from "../command.js";
import { gameInPlay, type OnMap, onMap, restored, type Stepper, type Stepping } from "../session.js";
import { parseChain } from "./chain.js";
import { ownProgram } from "./program.js";
import { findBest } from "./solve.js";

function describePosition({ start, moves, actions, position }: Stepper): Message[] {
  const move = moves[position - 1];
  if (!move) return [say("plain", "At the start. Enter runs the next action, back goes back, and quit stops.")];
  const { instruction } = move;
  const origin = describeOrigin(instruction);
  const within = origin ? `, in ${formatCommand(instruction.command)}, ${origin}` : "";
  const messages = [
    say("code", `Action ${position} of ${actions}: ${formatCommand(instruction.action)}${within}`),
    say("plain", explainMove(start.map, move)),
  ];
  return position < moves.length
    ? messages
    : [...messages, say("quiet", "The run ends here. It was only a trial, so it earns no stars.")];
}

function showAt(behind: OnMap, stepper: Stepper): Reply {
  const { start, source, moves, position, history } = stepper;
  const move = moves[position - 1];
  const scene = move
    ? { ...start, state: move.state, history: historyBefore(history, move), listing: listingAt(source, move) }
    : start;
  return { session: { mode: "step", stepper, scene, behind }, messages: describePosition(stepper) };
}

/** A trial run from where `game` stands, which leaves the game as it is. */
function beginStepping(session: OnMap, game: Game, text: string): Reply {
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
  if (moves.length === 0) refuse("empty-program", "That program has no action to step through.");
  const start = {
    map: game.map,
    state: moves[0].before,
    history: historyBefore(after.done, moves[0]),
    size: sizeOf(program),
    listing: { text: source, command: { start: 0, end: 0 } },
  };
  return showAt(session, { start, source, moves, history: after.done, actions: expand(program).length, position: 0 });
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
    const { program } = await findBest(context, game.map, "optimum");
    context.progress.noteAnswerShown(game.map);
    return beginStepping(table, game, formatProgram(program));
  },
};

function stepBy({ stepper, behind }: Stepping, change: 1 | -1): Reply {
  const position = stepper.position + change;
  if (position < 0) return { messages: [say("quiet", "This is the start.")] };
  if (position > stepper.moves.length)
    return { messages: [say("quiet", "This is the end: back goes back, and quit stops.")] };
  const reply = showAt(behind, { ...stepper, position });
  const rolled = stepper.moves.slice(stepper.position, position);
  return {
    ...reply,
    animation: rollAnimation({ ...stepper.start, history: stepper.history }, rolled, (index) =>
      listingAt(stepper.source, rolled[index]),
    ),
  };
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
