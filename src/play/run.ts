import { placeIn } from "../base/source.js";
import { capitalised, withCommas } from "../base/text.js";
import {
  boardsOf,
  describeBoard,
  type GameMap,
  type GameName,
  isOpen,
  type MapSetting,
  placeOf,
  Tile,
  tilesBetween,
} from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import { COLOUR_NAMES, type OpenProgram, sizeOf } from "../language/ast.js";
import { describeOrigin, type Instruction } from "../language/expand.js";
import { formatCommand, formatHead } from "../language/print.js";
import { type Beat, type Endless, interpret, isMove, MOST_COMMANDS, type Move } from "./interpreter.js";
import type { Rules, State } from "./rules.js";

export type { Move };

/** The moves of a program, up to the end of the game or the first blocked one. */
export function* perform(rules: Rules, map: GameMap, from: State, program: OpenProgram): Generator<Move> {
  for (const beat of interpret(rules, map, from, program)) if (isMove(beat)) yield beat;
}

export function bonusesTakenBy(map: GameMap, { before, state }: Move): number[] {
  return tilesBetween(map, before.tile, state.tile).filter(
    (tile) => map.tiles[tile] === Tile.Bonus && !hasTile(before.taken, tile),
  );
}

/** Names an instruction and its place in the program. */
export function describeInstruction(instruction: Instruction, source?: string): string {
  const { action, command, commandIndex } = instruction;
  const place = source !== undefined && command.span ? placeIn(source, command.span.start) : undefined;
  const where = [`command ${commandIndex + 1}`, describeOrigin(instruction)];
  if (place) where.push(`line ${place.line}, column ${place.column}`);
  return `${formatCommand(action)} (${where.filter(Boolean).join(", ")})`;
}

export function describeBlock(instruction: Instruction, source?: string): string {
  return `Cannot move to ${instruction.action.direction}: a wall blocks ${describeInstruction(instruction, source)}.`;
}

export function describeEndless({ circle }: Endless): string {
  if (!circle)
    return `The program goes on for more than ${withCommas(MOST_COMMANDS)} commands, so it counts as endless.`;
  if (circle.kind !== "until") return `${formatHead(circle)} calls itself for ever, and the ball gets no further.`;
  const aim = circle.colour === "t" ? "the target" : COLOUR_NAMES[circle.colour];
  return `This ${formatHead(circle)} never reaches ${aim}: it would go round for ever.`;
}

export type Ending = "won" | "stopped" | "blocked" | "stranded" | "endless";

/** How a run has ended, given its last beat. */
export function endingAfter(last: Beat | undefined): Ending {
  if (last && "isEndless" in last) return "endless";
  return last?.state.ending ?? (last && isMove(last) && last.event === "blocked" ? "blocked" : "stopped");
}

/** What a game reads from the heading as a supply is reported here as what is left of it. */
export interface RunReport extends Readonly<Partial<Record<MapSetting, number>>> {
  readonly game: GameName;
  readonly outcome: Ending;
  readonly bonuses: number;
  readonly totalBonuses: number;
  readonly steps: number;
  readonly size: number;
  readonly row: number;
  readonly column: number;
  /** How many conditions were skipped. */
  readonly skipped: number;
  /** Which action was blocked and where it stands in the program, or why the run is endless. */
  readonly message?: string;
  /** In an open puzzle: each board's own result. The place and the message above are of the first that is not won. */
  readonly boards?: readonly (RunReport & { readonly name?: string })[];
}

function runBoard(rules: Rules, map: GameMap, program: OpenProgram): RunReport {
  let last: Beat | undefined;
  let skipped = 0;
  for (last of interpret(rules, map, rules.start(map), program))
    if (isMove(last) && last.event === "skipped") skipped++;
  const state = last?.state ?? rules.start(map);
  const blocked = last && isMove(last) && last.event === "blocked" && describeBlock(last.instruction, program.source);
  const message = last && "isEndless" in last ? describeEndless(last) : blocked;
  return {
    game: map.game,
    outcome: endingAfter(last),
    bonuses: state.bonuses,
    totalBonuses: map.totalBonuses,
    steps: state.steps,
    size: sizeOf(program),
    ...placeOf(map, state.tile),
    ...state.supplies,
    skipped,
    ...(message && { message }),
  };
}

/** A sentence about one board, which is named if the map has several. */
export function aboutBoard(map: GameMap, index: number, sentence: string): string {
  return boardsOf(map).length > 1 ? `${capitalised(describeBoard(map, index))}: ${sentence}` : sentence;
}

/** The index of the board that a report's place and message are of: the first that is not won, or else the first. */
export function reportedBoard({ boards = [] }: Pick<RunReport, "boards">): number {
  return Math.max(
    0,
    boards.findIndex(({ outcome }) => outcome !== "won"),
  );
}

/** Where a run that is not won has ended, such as "row 2, column 3 of board 2". */
export function describeEndPlace(map: GameMap, report: RunReport): string {
  const board = boardsOf(map).length > 1 ? ` of ${describeBoard(map, reportedBoard(report))}` : "";
  return `row ${report.row}, column ${report.column}${board}`;
}

/** Runs a whole program from the start of a map, on each of its boards. */
export function runProgram(rules: Rules, map: GameMap, program: OpenProgram): RunReport {
  if (!isOpen(map)) return runBoard(rules, map, program);
  const boards = map.boards.map((board) => ({
    ...(board.name && { name: board.name }),
    ...runBoard(rules, board, program),
  }));
  const failed = reportedBoard({ boards });
  const sum = (figure: "bonuses" | "steps" | "skipped") => boards.reduce((total, board) => total + board[figure], 0);
  const { name: _, message, ...first } = boards[failed];
  return {
    ...first,
    bonuses: sum("bonuses"),
    totalBonuses: map.totalBonuses,
    steps: sum("steps"),
    skipped: sum("skipped"),
    ...(message && { message: aboutBoard(map, failed, message) }),
    boards,
  };
}
