import { type Grid, Tile } from "../../grid/map.js";
import { hasTile } from "../../grid/tile-set.js";
import type { Finding } from "../../solver/finding.js";
import { movesOf } from "../../solver/guide.js";
import type { Search } from "../../solver/search.js";
import { type Scene, sceneOfFinding } from "../scene.js";
import { mapOfDraft } from "./draft.js";

const SECONDS = 3;

/** What the solver makes of a draft. */
export interface Analysis {
  readonly grid: Grid;
  /** Why there is no par. */
  readonly fault?: string;
  readonly par?: Finding;
  readonly scene?: Scene;
  /** Bonuses that the best game has to leave. */
  readonly missed: ReadonlySet<number>;
}

export async function analyse(grid: Grid, search: Search, signal?: AbortSignal): Promise<Analysis> {
  const map = mapOfDraft(grid);
  const outcome = typeof map === "string" ? map : await search({ map, aim: "optimum", seconds: SECONDS }, { signal });
  if (typeof map === "string" || typeof outcome === "string") {
    const fault = { unsolvable: "Unsolvable", timeout: "No answer in time" }[String(outcome)] ?? String(outcome);
    return { grid, fault, missed: new Set() };
  }
  const { taken } = movesOf(map, outcome).at(-1)?.state ?? { taken: [] };
  const missed = new Set<number>();
  grid.tiles.forEach((kind, tile) => {
    if (kind === Tile.Bonus && !hasTile(taken, tile) && outcome.proven.bonuses) missed.add(tile);
  });
  return { grid, par: outcome, scene: sceneOfFinding(map, outcome), missed };
}
