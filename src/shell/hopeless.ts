import { refuse } from "../base/problem.js";
import { describeVerdict } from "../coach/describe.js";
import type { GameMap } from "../grid/map.js";
import { inBackground } from "../solver/background.js";
import { verdictOn, type Watch } from "../solver/search.js";

const PATIENCE_SECONDS = 1;

/** Whether a map is known to be unsolvable. One that is too hard to tell at once may be played. */
export async function isHopeless(map: GameMap, watch: Watch): Promise<boolean> {
  return (await inBackground("canWin", { map }, PATIENCE_SECONDS, watch)) === false;
}

export function refuseUnsolvable(map: GameMap): never {
  return refuse("unsolvable", describeVerdict(map, verdictOn(map, false)));
}
