import { DIRECTIONS, type Program, sizeOf } from "../../../language/ast.js";
import { symbolsOf } from "../../program/automaton.js";
import { leadOf } from "../roll-table.js";
import type { Route, StopGraph } from "../stop-graph.js";

export const SKIPPED = -1;

/** A winning program, followed over the graph of stops. */
export interface Playback {
  readonly program: Program;
  /** For each step, the arc that it rolls, or SKIPPED. */
  readonly arcs: readonly number[];
  readonly route: Route;
  readonly bonuses: number;
  readonly size: number;
  /** What decides between programs with enough bonuses, the weightiest first. Less is better. */
  readonly rank: readonly number[];
}

export function playBack(graph: StopGraph, program: Program): Playback {
  const { commands, functionBody } = program;
  const symbols = commands.flatMap((command) => symbolsOf(command, functionBody));
  const leadAt = (step: number) => Math.floor((symbols[step] ?? 0) / DIRECTIONS.length);
  const arcs: number[] = [];
  for (let step = 0, stop = 0; stop !== graph.goal && step < symbols.length; step++) {
    const isSkipped = leadAt(step) > 0 && leadAt(step) !== leadOf(graph.map.tiles[graph.tileOf[stop]]);
    const arc = isSkipped ? SKIPPED : graph.arcOf(stop, symbols[step] % DIRECTIONS.length, leadAt(step + 1));
    arcs.push(arc);
    if (!isSkipped) stop = graph.head[arc];
  }
  const route = arcs.filter((arc) => arc !== SKIPPED);
  const size = sizeOf(program);
  const rank = [size, arcs.length, functionBody ? 1 : 0, symbols.length - arcs.length, commands.length];
  return { program, arcs, route, bonuses: graph.countBonuses(route), size, rank };
}

export function outranks({ rank }: Playback, other: Playback): boolean {
  const deciding = rank.findIndex((figure, index) => figure !== other.rank[index]);
  return deciding >= 0 && rank[deciding] < other.rank[deciding];
}
