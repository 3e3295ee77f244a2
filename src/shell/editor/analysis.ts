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
  const faulty = (fault: string): Analysis => ({ grid, fault, missed: new Set() });
  if (typeof map === "string") return faulty(map);
  const outcome = await search({ map, aim: "optimum", seconds: SECONDS }, { signal });
  if (outcome === "unsolvable") return faulty("Unsolvable");
  if (outcome === "timeout") return faulty("No answer in time");
  const { taken } = movesOf(map, outcome).at(-1)?.state ?? { taken: [] };
  const missed = new Set<number>();
  grid.tiles.forEach((kind, tile) => {
    if (kind === Tile.Bonus && !hasTile(taken, tile) && outcome.proven.bonuses) missed.add(tile);
  });
  return { grid, par: outcome, scene: sceneOfFinding(map, outcome), missed };
}
