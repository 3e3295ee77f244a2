import type { GameMap } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import type { State } from "../play/rules.js";
import { Deadline } from "./deadline.js";
import { solverOf } from "./search.js";

/** This runs after each move, so on a hard map it says nothing rather than keep the player waiting. */
const PATIENCE_MS = 400;

export type Loss =
  | { readonly kind: "goal" }
  /** `tiles` are the bonuses that are gone. With choices among bonuses, they can be more or fewer than `count`. */
  | { readonly kind: "bonuses"; readonly count: number; readonly tiles: readonly number[] };

/** What was still to be had in one state, and is proven to be gone in a later one. */
export function lossBetween(map: GameMap, before: State, after: State): Loss | undefined {
  const { lookout } = solverOf(map);
  if (!lookout?.isWorthWatching(map, before, after)) return undefined;
  const then = lookout.prospects(map, before, Deadline.after(PATIENCE_MS));
  if (typeof then === "string") return undefined;
  const now =
    after.ending === "won"
      ? { bonuses: after.bonuses, inReach: [] }
      : lookout.prospects(map, after, Deadline.after(PATIENCE_MS));
  if (now === "unsolvable") return { kind: "goal" };
  if (now === "timeout" || now.bonuses >= then.bonuses) return undefined;
  const inReach = new Set(now.inReach);
  const tiles = then.inReach.filter((tile) => !inReach.has(tile) && !hasTile(after.taken, tile));
  return { kind: "bonuses", count: then.bonuses - now.bonuses, tiles };
}
