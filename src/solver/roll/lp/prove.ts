import type { Deadline } from "../../deadline.js";
import type { Incumbent } from "../incumbent.js";
import type { RouteLister } from "../route-dag.js";
import type { StopGraph } from "../stop-graph.js";
import type { Polisher } from "../tour/polish.js";
import { allBestRoutes } from "./all-best-routes.js";
import { BranchAndCut } from "./branch-and-cut.js";
import { loadHighs, Relaxation } from "./relaxation.js";
import { Skeleton } from "./skeleton.js";

/** Shortens the incumbent and raises its bound by linear programming, until they meet or time is up. */
export async function proveSteps(
  graph: StopGraph,
  best: Incumbent,
  polisher: Polisher,
  deadline: Deadline,
): Promise<RouteLister | undefined> {
  const skeleton = Skeleton.of(graph, deadline.share(0.6));
  if (!skeleton) return undefined;
  const relaxation = new Relaxation(await loadHighs(), skeleton, best.bonuses);
  const search = new BranchAndCut(relaxation, best, polisher, deadline);
  try {
    search.run();
  } finally {
    relaxation.dispose();
  }
  const { root } = search;
  return root && ((limit) => allBestRoutes(skeleton, root, best, limit));
}
