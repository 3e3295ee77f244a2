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
  const highs = await loadHighs();
  try {
    const root = highs.withModel((model) => {
      const search = new BranchAndCut(new Relaxation(highs, model, skeleton, best.bonuses), best, polisher, deadline);
      search.run();
      return search.root;
    });
    return root && ((limit) => allBestRoutes(skeleton, root, best, limit));
  } catch (error) {
    // What was found and proven before HiGHS failed still stands, and local search can go on from there.
    if (error instanceof highs.errors.HighsError || (error as Error).name === "RuntimeError") return undefined;
    throw error;
  }
}
