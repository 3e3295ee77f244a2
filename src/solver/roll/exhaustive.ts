import type { Deadline } from "../deadline.js";
import { countBits, IntList } from "../int-list.js";
import { type BestRoutes, MAX_DAG_EDGES, RouteDag } from "./route-dag.js";
import type { StopGraph } from "./stop-graph.js";

/** Up to about 10 bytes each. */
const MAX_STATES = 2 ** 25;

/** How many arcs the search may have to look at; Infinity if it would not fit in memory. */
export function exhaustiveWork(graph: StopGraph): number {
  const sets = 2 ** graph.bonuses.count;
  return graph.stops * sets > MAX_STATES ? Infinity : graph.head.length * sets;
}

/**
 * Breadth-first search over (stop, bonus set), which finds every shortest route with the most bonuses.
 * It stops at the first win with `bonusesAtMost`. Nothing if time runs out.
 */
export function searchExhaustively(
  graph: StopGraph,
  bonusesAtMost: number,
  deadline: Deadline,
): BestRoutes | undefined {
  const { firstArc, head, goal } = graph;
  const masks = graph.arcMasks();
  const shift = graph.bonuses.count;
  const setBits = (1 << shift) - 1;
  const seen = new Int32Array(((graph.stops << shift) >> 5) + 1);
  const queue = new IntList();
  const layerEnds = [0, 1];
  let best = { bonuses: -1, steps: 0 };
  seen[0] = 1;
  queue.push(0);

  for (let read = 0; read < queue.length && best.bonuses < bonusesAtMost; layerEnds.push(queue.length)) {
    for (const end = queue.length; read < end; read++) {
      if ((read & 0xffff) === 0xffff && deadline.passed()) return undefined;
      const stop = queue.items[read] >> shift;
      const set = queue.items[read] & setBits;
      for (let arc = firstArc[stop]; arc < firstArc[stop + 1]; arc++) {
        const state = (head[arc] << shift) | set | masks[arc];
        if (seen[state >> 5] & (1 << state)) continue;
        seen[state >> 5] |= 1 << state;
        queue.push(state);
        if (head[arc] === goal && countBits(state & setBits) > best.bonuses) {
          best = { bonuses: countBits(state & setBits), steps: layerEnds.length - 1 };
        }
      }
    }
  }

  // Back through the layers: a state is on a best route if one of its arcs leads to such a state in the next layer.
  const dag = new RouteDag();
  const layer = (depth: number) => queue.items.subarray(layerEnds[depth], layerEnds[depth + 1]);
  const marked = seen.fill(0);
  let later = new Map<number, number>();
  for (const state of layer(best.steps)) {
    if (state >> shift === goal && countBits(state & setBits) === best.bonuses) later.set(state, dag.addNode());
  }
  let complete = true;
  for (let depth = best.steps - 1; depth >= 0; depth--) {
    complete &&= dag.edges < MAX_DAG_EDGES;
    for (const state of later.keys()) marked[state >> 5] |= 1 << state;
    const current = new Map<number, number>();
    for (const state of layer(depth)) {
      const stop = state >> shift;
      for (let arc = firstArc[stop]; arc < firstArc[stop + 1]; arc++) {
        const next = (head[arc] << shift) | (state & setBits) | masks[arc];
        const to = marked[next >> 5] & (1 << next) ? later.get(next) : undefined;
        if (to === undefined) continue;
        const node = current.get(state) ?? dag.addNode();
        current.set(state, node);
        dag.addEdge(node, arc, to);
      }
      if (!complete && current.size > 0) break;
    }
    later = current;
  }
  dag.start = later.get(0) ?? 0;
  return { dag, complete };
}
