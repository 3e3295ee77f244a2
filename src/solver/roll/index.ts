import type { GameSolver } from "../finding.js";
import { canRollBack, prospectsOf } from "./prospects.js";
import { solveRoll } from "./solve.js";
import { canReachTarget } from "./stop-graph.js";

export const rollSolver: GameSolver = {
  solve: solveRoll,
  canWin: (map, from) => canReachTarget(map, from.tile),
  lookout: { prospects: prospectsOf, isWorthWatching: (map, before, after) => !canRollBack(map, before, after) },
  isInstant: (map, aim) => aim !== "shortest" && map.tiles.length * 2 ** map.totalBonuses <= 16_384,
};
