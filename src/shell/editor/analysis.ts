import type { Design } from "../../grid/design.js";
import { type GameMap, type Grid, isOpen, mapOf, openPuzzleOf, Tile } from "../../grid/map.js";
import { hasTile } from "../../grid/tile-set.js";
import type { Finding } from "../../solver/finding.js";
import { movesOf } from "../../solver/guide.js";
import type { Search, Watch } from "../../solver/search.js";
import { DEFAULT_SECONDS } from "../../solver/time-limit.js";
import { type Scene, sceneOfFinding } from "../scene.js";

const PLAIN_SECONDS = 3;

/** What a grid needs one of, and has none or several of. */
export function lackOf({ tiles }: Grid): "ball" | "target" | undefined {
  const isSingle = (kind: Tile) => tiles.includes(kind) && tiles.indexOf(kind) === tiles.lastIndexOf(kind);
  if (!isSingle(Tile.Start)) return "ball";
  return isSingle(Tile.Goal) ? undefined : "target";
}

/** The design as a map, or what it lacks to be one. */
export function mapOfDesign({ title, tip, toolbox, boards }: Design): GameMap | string {
  for (const [index, { grid }] of boards.entries()) {
    const lack = lackOf(grid);
    if (lack) return `${boards.length > 1 ? `Board ${index + 1} needs` : "Needs"} one ${lack}`;
  }
  const maps = boards.map(({ grid, name }) => ({ ...mapOf("roll", grid), ...(name && toolbox && { name }) }));
  return { ...(toolbox ? openPuzzleOf(toolbox, maps) : maps[0]), ...(title && { title }), ...(tip && { tip }) };
}

/** What the solver makes of a design: a winning program, or why there is none. */
export type Analysis =
  { readonly fault: string } | { readonly map: GameMap; readonly best: Finding; readonly isSearching: boolean };

interface Audience extends Pick<Watch, "signal"> {
  /** Hears of each better program on the way, and then of the last word. */
  readonly report: (analysis: Analysis) => void;
}

export async function analyse(design: Design, search: Search, { signal, report }: Audience): Promise<void> {
  const map = mapOfDesign(design);
  if (typeof map === "string") return report({ fault: map });
  const outcome = await search(
    { map, aim: "optimum", seconds: isOpen(map) ? DEFAULT_SECONDS : PLAIN_SECONDS },
    { signal, onProgress: (best) => report({ map, best, isSearching: true }) },
  );
  if (outcome === "unsolvable") report({ fault: "Unsolvable" });
  else report(outcome === "timeout" ? { fault: "No answer in time" } : { map, best: outcome, isSearching: false });
}

/** What a program does on one board. */
export interface Route {
  readonly scene: Scene;
  /** Bonuses that the best game has to leave. */
  readonly missed: ReadonlySet<number>;
}

export function routeOn(map: GameMap, best: Finding, board: number): Route {
  const alone = isOpen(map) ? openPuzzleOf(map.toolbox, [map.boards[board]]) : map;
  const { taken } = movesOf(alone, best).at(-1)?.state ?? { taken: [] };
  const missed = new Set<number>();
  alone.tiles.forEach((kind, tile) => {
    if (kind === Tile.Bonus && !hasTile(taken, tile) && best.proven.bonuses) missed.add(tile);
  });
  return { scene: sceneOfFinding(alone, best), missed };
}
