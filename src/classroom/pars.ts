import { availableParallelism } from "node:os";
import type { NamedMap } from "../course/pack.js";
import { searchInBackground } from "../solver/background.js";
import type { Puzzle } from "./marking.js";
import type { OnProgress } from "./submissions.js";

/** An open puzzle's search may take a gigabyte, so only a few run at once. */
const MOST_SEARCHES = 3;

/** Finds par for each level, with `seconds` for each. */
export async function findPars(
  levels: readonly NamedMap[],
  seconds: number,
  onProgress?: OnProgress,
): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  const waiting = levels.entries();
  let done = 0;
  async function searchInTurn(): Promise<void> {
    for (const [index, level] of waiting) {
      const found = await searchInBackground({ map: level.map, aim: "optimum", seconds });
      puzzles[index] = typeof found === "object" ? { level, par: found } : { level, isOutOfTime: found === "timeout" };
      onProgress?.("Finding par", ++done, levels.length);
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_SEARCHES) }, searchInTurn));
  return puzzles;
}
