import { DIRECTIONS } from "../../language/ast.js";
import type { Deadline } from "../deadline.js";
import { countBits, IntList } from "../int-list.js";
import { type Automaton, DEAD, LEADS, SYMBOLS, symbolOf, WON } from "../program/automaton.js";
import { leadOf } from "./roll-table.js";
import type { StopGraph } from "./stop-graph.js";

const MAX_STATES = 300_000;
const MAX_BONUSES = 30;

/** Where the ball ends up, and what more it takes on the way, for each lead that the next action may have. */
type Position = readonly ({ readonly stop: number; readonly mask: number } | undefined)[];

/** The ball between two actions, without its bonuses. Rolls that differ in no outcome are one position. */
class Positions {
  readonly all: Position[] = [];
  /** At `position * SYMBOLS + symbol`: the next position, DEAD or WON; and the bonuses that are certain by then. */
  readonly next = new IntList();
  readonly gain = new IntList();
  private readonly numbers = new Map<string, number>();
  private readonly masks: Int32Array;

  constructor(
    private readonly graph: StopGraph,
    deadline: Deadline,
  ) {
    this.masks = graph.arcMasks();
    this.resting(0);
    const { leads } = graph.rolls;
    // A condition on a colour that the map lacks is always skipped, so one such action can stand for them all.
    const filler = symbolOf([...Array(LEADS).keys()].find((lead) => !leads.includes(lead)) ?? 0, 0);
    for (const position of this.all) {
      if (this.all.length > MAX_STATES || deadline.passed()) return;
      for (let symbol = 0; symbol < SYMBOLS; symbol++) {
        const lead = Math.floor(symbol / DIRECTIONS.length);
        const end = leads.includes(lead) || symbol === filler ? position[lead] : undefined;
        const [next, gain] = end ? this.act(end.stop, lead, symbol % DIRECTIONS.length) : [DEAD, 0];
        this.next.push(next);
        this.gain.push(gain | (end?.mask ?? 0));
      }
    }
  }

  private act(stop: number, lead: number, heading: number): [position: number, gain: number] {
    const { graph, masks } = this;
    if (stop === graph.goal) return [WON, 0];
    const tile = graph.tileOf[stop];
    if (lead > 0 && leadOf(graph.map.tiles[tile]) !== lead) return [this.resting(stop), 0];
    const ends = Array.from({ length: LEADS }, (_, nextLead) => {
      const end = graph.rolls.endOf(tile, heading, nextLead);
      let arc = graph.firstArc[stop];
      while (arc < graph.firstArc[stop + 1] && graph.tileOf[graph.head[arc]] !== end) arc++;
      return arc < graph.firstArc[stop + 1] ? { stop: graph.head[arc], mask: masks[arc] } : undefined;
    });
    if (!ends.some(Boolean)) return [DEAD, 0];
    const certain = ends.reduce((common, end) => (end ? common & end.mask : common), -1);
    return [this.numberOf(ends.map((end) => end && { stop: end.stop, mask: end.mask & ~certain })), certain];
  }

  private resting(stop: number): number {
    return this.numberOf(Array(LEADS).fill({ stop, mask: 0 }));
  }

  private numberOf(position: Position): number {
    const key = position.map((end) => end && `${end.stop} ${end.mask}`).join();
    if (!this.numbers.has(key)) this.numbers.set(key, this.all.push(position) - 1);
    return this.numbers.get(key) as number;
  }
}

/**
 * Accepts every list of actions that wins with `needed` bonuses, detours and skipped conditions included.
 * Nothing if that takes too many states.
 */
export function automatonOfAllWins(graph: StopGraph, needed: number, deadline: Deadline): Automaton | undefined {
  if (graph.bonuses.count > MAX_BONUSES || graph.stops > MAX_STATES / 4) return undefined;
  const positions = new Positions(graph, deadline);
  const count = positions.all.length;
  if (count > MAX_STATES || deadline.passed()) return undefined;
  const keys = [0];
  const numbers = new Map([[0, 0]]);
  const next = new IntList();
  for (const key of keys) {
    if (keys.length > MAX_STATES || (next.length % 1024 === 0 && deadline.passed())) return undefined;
    const row = (key % count) * SYMBOLS;
    const set = Math.floor(key / count);
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const position = positions.next.items[row + symbol];
      const taken = set | positions.gain.items[row + symbol];
      if (position < 0) {
        next.push(position === WON && countBits(taken) >= needed ? WON : DEAD);
        continue;
      }
      const nextKey = taken * count + position;
      if (!numbers.has(nextKey)) numbers.set(nextKey, keys.push(nextKey) - 1);
      next.push(numbers.get(nextKey) as number);
    }
  }
  return { states: keys.length, next: next.view() };
}
