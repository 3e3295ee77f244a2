/** A directed graph: the arcs of node `n` run from `firstArc[n]` up to `firstArc[n + 1]`. */
export interface Digraph {
  readonly firstArc: Int32Array;
  readonly head: Int32Array;
}

/**
 * The strongly connected components among the nodes that lie on a way from node 0 to `goal`, numbered so that no arc
 * leads to a lower number. Other nodes get -1. This is Tarjan's algorithm on an explicit stack: it closes a
 * component only after all that it leads to, which is also the moment to tell whether it reaches the goal.
 */
export function usefulComponents({ firstArc, head }: Digraph, goal: number): { component: Int32Array; count: number } {
  const nodes = firstArc.length - 1;
  const CLOSED = nodes + 1;
  const order = new Int32Array(nodes);
  const low = new Int32Array(nodes);
  const reachesGoal = new Uint8Array(nodes);
  const component = new Int32Array(nodes).fill(-1);
  const nextArc = firstArc.slice();
  const path = new Int32Array(nodes);
  const open = new Int32Array(nodes);
  let [depth, opened, visited, count] = [1, 1, 1, 0];
  order[0] = low[0] = 1;
  reachesGoal[goal] = 1;

  while (depth > 0) {
    const node = path[depth - 1];
    if (nextArc[node] < firstArc[node + 1]) {
      const next = head[nextArc[node]];
      if (order[next] === 0) {
        order[next] = low[next] = ++visited;
        path[depth++] = open[opened++] = next;
      } else {
        nextArc[node]++;
        low[node] = Math.min(low[node], low[next]);
        reachesGoal[node] |= reachesGoal[next];
      }
      continue;
    }
    depth--;
    if (low[node] !== order[node]) continue;
    for (let member = -1; member !== node; ) {
      member = open[--opened];
      low[member] = CLOSED;
      reachesGoal[member] = reachesGoal[node];
      if (reachesGoal[node]) component[member] = count;
    }
    count += reachesGoal[node];
  }
  return { component: component.map((closedAs) => (closedAs < 0 ? -1 : count - 1 - closedAs)), count };
}
