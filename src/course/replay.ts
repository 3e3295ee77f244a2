import { attempt, type Problem } from "../base/problem.js";
import { gameOf } from "../games/index.js";
import { programFor } from "../games/language.js";
import { type GameMap, isOpen } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import { aboutBoard, type RunReport, reportedBoard, runProgram } from "../play/run.js";
import { compareScores } from "../play/score.js";
/** What a program that was handed in comes to. */
export type Replay =
  (RunReport & { readonly program: OpenProgram }) | { readonly outcome: "error"; readonly error: Problem };

/** A run says why it was blocked or endless. This is for the other ways not to win. */
function whyNotWon(map: GameMap, report: RunReport): string | undefined {
  const { player, goal } = gameOf(map).words;
  const place = `row ${report.row}, column ${report.column}`;
  if (report.outcome === "stranded") return gameOf(map).describeDefeat?.(place);
  if (report.outcome !== "stopped") return undefined;
  if (report.size === 0) return "The program is empty.";
  return aboutBoard(
    map,
    reportedBoard(report),
    `The program ends with the ${player} at ${place}, before it reaches the ${goal}.`,
  );
}

export function replayText(map: GameMap, text: string): Replay {
  const program = attempt(() => programFor(map, text));
  if (!program.ok) return { outcome: "error", error: program.error };
  const report = runProgram(gameOf(map).rules, map, program.value);
  const message = report.message ?? whyNotWon(map, report);
  return { ...report, ...(message && { message }), program: program.value };
}

/** Negative where `a` is the better. Of two that do not win, it is the one that gets further. */
export function compareReplays(map: GameMap, a: Replay, b: Replay): number {
  if (a.outcome === "error" || b.outcome === "error")
    return Number(a.outcome === "error") - Number(b.outcome === "error");
  if (a.outcome === "won" && b.outcome === "won") return compareScores(a, b, isOpen(map));
  return Number(b.outcome === "won") - Number(a.outcome === "won") || b.bonuses - a.bonuses || b.steps - a.steps;
}
