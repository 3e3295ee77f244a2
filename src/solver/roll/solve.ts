import { Deadline } from "../deadline.js";
import type { Outcome, Task } from "../finding.js";
import { smallestAmong } from "./exact.js";
import { exhaustiveWork, searchExhaustively } from "./exhaustive.js";
import { greedyRoute } from "./greedy.js";
import { Incumbent } from "./incumbent.js";
import { itineraries } from "./most-bonuses.js";
import { PathFinder } from "./path-finder.js";
import { regionsOf } from "./regions.js";
import { StopGraph } from "./stop-graph.js";

const INSTANT_WORK = 200_000;

export async function solveRoll({ map, from, deadline, report }: Task): Promise<Outcome> {
  const graph = StopGraph.from(map, from);
  if (!graph) return "unsolvable";
  const work = exhaustiveWork(graph);
  if (work <= INSTANT_WORK) {
    const routes = searchExhaustively(graph, graph.bonuses.count, Deadline.NEVER);
    if (routes) return smallestAmong(graph, routes, Deadline.after(1000));
  }
  const best = new Incumbent(graph, new PathFinder(graph).pathToStop(0, graph.goal), report);
  const regions = regionsOf(graph);
  for (const itinerary of itineraries(regions, graph.bonuses.count, deadline)) {
    best.bonusesAtMost = itinerary.bonusesAtMost;
    best.offer(greedyRoute(graph, regions, itinerary, deadline));
  }
  best.report();
  const routes = work < Infinity ? searchExhaustively(graph, best.bonusesAtMost, deadline) : undefined;
  return routes ? smallestAmong(graph, routes, deadline.within(1000)) : best.finding(Deadline.after(200));
}
