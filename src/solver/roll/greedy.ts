import type { Deadline } from "../deadline.js";
import { membersOf } from "../int-list.js";
import type { Itinerary } from "./most-bonuses.js";
import { PathFinder } from "./path-finder.js";
import type { Regions } from "./regions.js";
import type { Route, StopGraph } from "./stop-graph.js";

/** Which bonuses are left, such that asking about a long roll does not mean reading all of it. */
class Remaining {
  readonly taken: Uint8Array;
  /** By place in the line: a later place, with nothing left in between. */
  private readonly skipTo: Int32Array;

  constructor(private readonly graph: StopGraph) {
    this.taken = new Uint8Array(graph.bonuses.count);
    this.skipTo = graph.bonuses.line.map((_, at) => at + 1);
  }

  /** The place in the line of the arc's first bonus that is left, or -1. */
  firstOn(arc: number): number {
    const { line } = this.graph.bonuses;
    const start = this.graph.sliceStart(arc);
    const end = this.graph.sliceEnd(arc);
    let at = start;
    while (at < end && this.taken[line[at]]) at = this.skipTo[at];
    if (at > start) this.skipTo[start] = at;
    return at < end ? at : -1;
  }

  takeAll(arc: number): void {
    const first = this.firstOn(arc);
    if (first < 0) return;
    for (let at = first, end = this.graph.sliceEnd(arc); at < end; at++) this.taken[this.graph.bonuses.line[at]] = 1;
  }
}

/** Follows an itinerary, always rolling to the nearest bonus. When time runs out it heads for the target. */
export function greedyRoute(graph: StopGraph, regions: Regions, itinerary: Itinerary, deadline: Deadline): Route {
  const { head, component } = graph;
  const finder = new PathFinder(graph);
  const remaining = new Remaining(graph);
  const route: number[] = [];
  let stop = 0;
  const follow = (path: readonly number[]) => {
    for (const arc of path) {
      route.push(arc);
      remaining.takeAll(arc);
      stop = head[arc];
    }
  };

  for (const bridge of itinerary.bridges) {
    const here = component[stop];
    const collects = (arc: number) => component[head[arc]] === here && remaining.firstOn(arc) >= 0;
    for (const bonus of membersOf(regions.bonuses, here)) {
      while (!remaining.taken[bonus]) {
        if (deadline.passed()) return route.concat(finder.pathToStop(stop, graph.goal));
        follow(finder.pathTo(stop, collects, here));
      }
    }
    const crosses = (arc: number) =>
      bridge.extra.length > 0 ? arc === bridge.arc : component[head[arc]] === bridge.to;
    follow(finder.pathTo(stop, crosses, here));
  }
  return route;
}
