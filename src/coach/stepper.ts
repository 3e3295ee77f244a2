import { itemsOf } from "../base/stack.js";
import { type GameMap, isOpen } from "../grid/map.js";
import { COLOUR_NAMES, type Colour } from "../language/ast.js";
import { describeOrigin } from "../language/expand.js";
import { formatCommand, formatHead, spanOfHead } from "../language/print.js";
import { type Beat, isMove, type Move, type Test, type Within } from "../play/interpreter.js";
import { aboutBoard, describeEndless, endingAfter } from "../play/run.js";
import { type Animation, listingAt, rollAnimation } from "../scene/animation.js";
import {
  boardScenesOf,
  joinedScene,
  type Listing,
  type Past,
  pastAfter,
  type Scene,
  sceneAtStart,
} from "../scene/scene.js";
import type { Trial } from "../workbench/trial.js";
import { explainMove } from "./explain.js";
import { type Message, say } from "./message.js";

/** A beat of a run, with the board that it is on and the moves that have been made there by then. */
export interface Stop {
  readonly board: number;
  readonly beat: Beat;
  readonly history: Past;
  readonly isLastOfBoard: boolean;
}

/** A trial run, to be looked at one beat at a time. */
export interface Stepper {
  readonly map: GameMap;
  readonly source: string;
  readonly size: number;
  /** Each board before the run. */
  readonly starts: readonly Scene[];
  readonly stops: readonly Stop[];
  /** In the plain language: how many actions the program has. A wall or a win can leave some of them unrun. */
  readonly actions?: number;
}

export function stopsOf(beats: readonly Beat[], board: number, from?: Past): Stop[] {
  let history = from;
  return beats.map((beat, index) => {
    if (isMove(beat)) history = pastAfter(history, beat);
    return { board, beat, history, isLastOfBoard: index === beats.length - 1 };
  });
}

/** A whole program's trial from the start, one board after another. */
export function stepperOf({ game: { map }, program, size, runs }: Trial): Stepper {
  const stops = runs.flatMap(({ beats }, board) => stopsOf(beats, board));
  return { map, source: program.source ?? "", size, starts: boardScenesOf(sceneAtStart(map)), stops };
}

function stackOf(within: Within): string[] {
  return itemsOf(within).map(({ command, pass, isElse }) => {
    if (isElse) return "Else";
    if (command.kind === "loop") return `${formatHead(command)} pass ${pass}/${command.passes}`;
    return command.kind === "until" ? `${formatHead(command)} pass ${pass}` : formatHead(command);
  });
}

function listingOf(text: string, beat: Beat): Listing {
  if (isMove(beat)) return listingAt(text, beat);
  const command = "test" in beat ? beat.test : beat.circle;
  return { text, command: command?.span, action: command && spanOfHead(command) };
}

export function sceneAt({ map, source, size, starts, stops }: Stepper, position: number): Scene {
  const shown = stops.slice(0, position);
  const boards = starts.map((start, board): Scene => {
    const stop = shown.findLast((each) => each.board === board);
    if (!stop) return start;
    const { beat, history, isLastOfBoard } = stop;
    const blocked = isMove(beat) && beat.event === "blocked" ? beat : undefined;
    return { ...start, state: beat.state, history, blocked, ending: isLastOfBoard ? endingAfter(beat) : undefined };
  });
  const last = shown.at(-1);
  return {
    ...joinedScene(map, size, boards, last?.board),
    listing: last ? listingOf(source, last.beat) : { text: source, command: { start: 0, end: 0 } },
    stack: isOpen(map) ? stackOf(last?.beat.within) : undefined,
  };
}

/** The ball rolling, if the beat that leads to a position is a move. */
export function animationTo(stepper: Stepper, position: number): Animation | undefined {
  const { board, beat, history } = stepper.stops[position - 1];
  const roll = isMove(beat) ? rollAnimation({ ...stepper.starts[board], history }, [beat], () => undefined) : undefined;
  if (!roll) return undefined;
  const { listing, stack, boards = [] } = sceneAt(stepper, position);
  const frame = (rolling: Scene) => joinedScene(stepper.map, stepper.size, boards.toSpliced(board, 1, rolling), board);
  return { ...roll, frame: (index) => ({ ...frame(roll.frame(index)), listing, stack }) };
}

function explainTest({ test, answer }: Test): string {
  const colour = COLOUR_NAMES[test.colour as Colour];
  const otherwise = test.kind === "if" && test.otherwise ? "Else runs" : "it does nothing";
  const [ifYes, ifNo] = test.kind === "if" ? ["its commands run", otherwise] : ["it ends", "it goes round"];
  return `Is the ball on ${colour}? ${answer ? `Yes, so ${ifYes}` : `No, so ${ifNo}`}.`;
}

function describePlainMove({ instruction }: Move, position: number, actions: number): string {
  const origin = describeOrigin(instruction);
  const within = origin ? `, in ${formatCommand(instruction.command)}, ${origin}` : "";
  return `Action ${position} of ${actions}: ${formatCommand(instruction.action)}${within}`;
}

const DEEPEST_TOLD = 12;

export function describeStop({ map, starts, actions }: Stepper, { board, beat }: Stop, position: number): Message[] {
  if ("isEndless" in beat) return [say("warning", aboutBoard(map, board, describeEndless(beat)))];
  const why = say("plain", isMove(beat) ? explainMove(starts[board].map, beat, isOpen(map)) : explainTest(beat));
  if (isMove(beat) && actions !== undefined) return [say("code", describePlainMove(beat, position, actions)), why];
  const what = isMove(beat) ? formatCommand(beat.instruction.action) : formatHead(beat.test);
  const stack = stackOf(beat.within);
  const told = [...(stack.length > DEEPEST_TOLD ? ["…"] : []), ...stack.slice(-DEEPEST_TOLD)];
  return [
    say("code", aboutBoard(map, board, what)),
    why,
    ...(told.length > 0 ? [say("intro", `Inside: ${told.join(" › ")}`)] : []),
  ];
}
