import { placeIn } from "../base/source.js";
import { type GameMap, type GameName, type MapSetting, placeOf, Tile, tilesBetween } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import { type Program, sizeOf } from "../language/ast.js";
import { describeOrigin, type Instruction, instructionsOf } from "../language/expand.js";
import { formatCommand } from "../language/print.js";
import type { Effect, Rules, State } from "./rules.js";

/** An instruction that has run, with the states on both sides of it. */
export interface Move extends Effect {
  readonly instruction: Instruction;
  readonly before: State;
}

/** Runs instructions in order, up to the end of the game or the first blocked one. */
export function* perform(
  rules: Rules,
  map: GameMap,
  from: State,
  instructions: Iterable<Instruction>,
): Generator<Move> {
  const ahead = instructions[Symbol.iterator]();
  let before = from;
  for (let next = ahead.next(); !next.done && !before.ending; ) {
    const instruction = next.value;
    next = ahead.next();
    const { event, state } = rules.act(map, before, instruction.action, next.done ? undefined : next.value.action);
    yield { instruction, before, event, state };
    if (event === "blocked") return;
    before = state;
  }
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

/** What a game reads from the heading as a supply is reported here as what is left of it. */
export interface RunReport extends Readonly<Partial<Record<MapSetting, number>>> {
  readonly game: GameName;
  readonly outcome: "won" | "stopped" | "blocked" | "stranded";
  readonly bonuses: number;
  readonly totalBonuses: number;
  readonly steps: number;
  readonly size: number;
  readonly row: number;
  readonly column: number;
  /** How many conditions were skipped. */
  readonly skipped: number;
  /** Which action was blocked, and where it stands in the program. */
  readonly message?: string;
}

/** Runs a whole program from the start of a map. */
export function runProgram(rules: Rules, map: GameMap, program: Program): RunReport {
  let last: Move | undefined;
  let skipped = 0;
  for (last of perform(rules, map, rules.start(map), instructionsOf(program))) if (last.event === "skipped") skipped++;
  const state = last?.state ?? rules.start(map);
  const blocked = last?.event === "blocked" ? last : undefined;
  return {
    game: map.game,
    outcome: state.ending ?? (blocked ? "blocked" : "stopped"),
    bonuses: state.bonuses,
    totalBonuses: map.totalBonuses,
    steps: state.steps,
    size: sizeOf(program),
    ...placeOf(map, state.tile),
    ...state.supplies,
    skipped,
    ...(blocked && { message: describeBlock(blocked.instruction, program.source) }),
  };
}
