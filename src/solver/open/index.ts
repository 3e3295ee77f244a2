import { isOpen } from "../../grid/map.js";
import type { GameSolver, Outcome, Task } from "../finding.js";
import { Best } from "./best.js";
import { findDetours, noDetours } from "./detours.js";
import { paletteOf } from "./palette.js";
import { LARGEST_SIZE, SizeSearch } from "./search.js";
import { DISTANCE, EVERYTHING, IN_REACH, StateTable } from "./states.js";
import { survey } from "./survey.js";

function solveOpen(task: Omit<Task, "from">): Outcome {
  const { map, deadline, aim } = task;
  if (!isOpen(map)) throw new Error("Not an open puzzle.");
  const table = new StateTable(map);
  const surveyed = survey(table, deadline);
  const { rows, starts, firstHauls } = table;
  if (starts.some((start, board) => (firstHauls[board] | rows[start + IN_REACH]) !== EVERYTHING)) return "unsolvable";
  const best = new Best(map, task);
  best.raiseSteps(starts.reduce((sum, start) => sum + rows[start + DISTANCE], 0));
  const palette = paletteOf(map, surveyed);
  for (const isCareful of [false, true]) {
    let isMisled = false;
    const detours = surveyed && !isCareful ? findDetours(table) : noDetours();
    const search = new SizeSearch({ table, palette, detours, isCareful }, (program, isInDoubt) => {
      const wins = best.offer(program);
      isMisled = !isCareful && (isInDoubt || !wins);
      return !isMisled && !(wins && aim === "route");
    });
    while (best.sizeAtLeast <= LARGEST_SIZE && search.exhaust(best.sizeAtLeast, deadline)) {
      if (best.size === best.sizeAtLeast) {
        best.settle();
        break;
      }
      best.raiseSize(best.sizeAtLeast + 1);
    }
    if (!isMisled) break;
  }
  return best.finding() ?? "timeout";
}

export const openSolver: GameSolver = {
  solve: async (task) => solveOpen(task),
  canWin(map, _from, deadline) {
    const outcome = solveOpen({ map, aim: "route", deadline });
    return outcome === "timeout" ? outcome : outcome !== "unsolvable";
  },
  isInstant: () => false,
};
