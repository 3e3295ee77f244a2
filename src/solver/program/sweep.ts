import { LOOP_SIZE } from "../../language/ast.js";
import { IntList } from "../int-list.js";
import type { CommandGraph, Edges, Weights } from "./command-graph.js";

/** In a function body: any action at all, chosen anew at each call. */
export const ANY = -1;

/** Costs by state, with a list of the states that have one, so that clearing costs no more than filling did. */
class Costs {
  readonly of: Float64Array;
  readonly reached = new IntList();

  constructor(states: number) {
    this.of = new Float64Array(states).fill(Infinity);
  }

  lower(state: number, cost: number): void {
    if (cost >= this.of[state]) return;
    if (this.of[state] === Infinity) this.reached.push(state);
    this.of[state] = cost;
  }

  clear(): void {
    for (let index = 0; index < this.reached.length; index++) this.of[this.reached.items[index]] = Infinity;
    this.reached.length = 0;
  }
}

/**
 * Cheapest programs from the start to every state, or from every state to a win, for one function body.
 * Every command has a size of at least 1, so states can be settled a size at a time, with no heap.
 */
export class Sweep {
  readonly costs: Costs;
  private readonly inCall: readonly [Costs, Costs];
  private readonly bySize = Array.from({ length: LOOP_SIZE + 1 }, () => new IntList());
  private limit = Infinity;
  private rest?: Float64Array;

  constructor(
    private readonly graph: CommandGraph,
    private readonly weights: Weights,
    private readonly backward: boolean,
  ) {
    const states = graph.won + 1;
    this.costs = new Costs(states);
    this.inCall = [new Costs(states), new Costs(states)];
  }

  /**
   * The cost of the cheapest win below `limit`, or Infinity. `rest` holds lower bounds on the other part of a
   * program, from a sweep in the other direction; states that it shows to be hopeless are never entered.
   */
  run(body: readonly number[], limit: number, rest?: Float64Array): number {
    const { graph, costs, bySize, backward } = this;
    const { commands, actions } = backward ? graph.backward : graph.forward;
    const symbols = backward ? body.toReversed() : body;
    this.limit = limit;
    this.rest = rest;
    costs.clear();
    for (const source of backward ? graph.accepting : [0]) this.reach(source, 0);

    for (let size = 0; bySize.some((list) => list.length > 0); size++) {
      const list = bySize[size % bySize.length];
      for (let index = 0; index < list.length; index++) {
        const state = list.items[index];
        const cost = costs.of[state];
        if (cost < size * this.weights.size) continue;
        for (let edge = commands.first[state]; edge < commands.first[state + 1]; edge++) {
          this.reach(commands.to[edge], cost + commands.cost[edge]);
        }
        if (symbols.length > 0) this.inCall[0].lower(state, cost + this.weights.size + this.weights.command);
      }
      list.length = 0;
      this.call(symbols, actions);
    }
    return backward ? costs.of[0] : graph.accepting.reduce((best, state) => Math.min(best, costs.of[state]), Infinity);
  }

  private reach(state: number, cost: number): void {
    const known = this.costs.of[state];
    if (cost >= known || cost + (this.rest ? this.rest[state] : 0) >= this.limit) return;
    const size = Math.floor(cost / this.weights.size);
    if (known >= (size + 1) * this.weights.size) this.bySize[size % this.bySize.length].push(state);
    this.costs.lower(state, cost);
  }

  /** Takes all the states just settled through the function together, an action at a time. */
  private call(symbols: readonly number[], actions: Edges): void {
    for (let position = 0; position < symbols.length; position++) {
      const here = this.inCall[position % 2];
      const there = this.inCall[1 - (position % 2)];
      const symbol = symbols[position];
      const last = position === symbols.length - 1;
      for (let index = 0; index < here.reached.length; index++) {
        const state = here.reached.items[index];
        for (let edge = actions.first[state]; edge < actions.first[state + 1]; edge++) {
          if (symbol !== ANY && actions.label[edge] !== symbol) continue;
          if (last) this.reach(actions.to[edge], here.of[state] + actions.cost[edge]);
          else there.lower(actions.to[edge], here.of[state] + actions.cost[edge]);
        }
      }
      here.clear();
    }
  }
}
