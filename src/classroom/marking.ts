import { remembering } from "../base/once.js";
import { describeScore, describeVerdict, isProven } from "../coach/describe.js";
import type { NamedMap } from "../course/pack.js";
import { compareReplays, type Replay, replayText } from "../course/replay.js";
import { gameOf } from "../games/index.js";
import { formatProgram } from "../language/print.js";
import { starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import type { Submission } from "./submissions.js";
export interface Puzzle {
  readonly level: NamedMap;
  /** Missing if the map cannot be won, or if the search found nothing in time. */
  readonly par?: Finding;
  readonly isOutOfTime?: boolean;
}

/** One program on one puzzle, replayed. Pupils who have written the same text share it. */
export interface Mark {
  readonly puzzle: Puzzle;
  /** As the pupil wrote it. */
  readonly text: string;
  readonly replay: Replay;
  readonly stars: number;
}

export interface Pupil {
  readonly name: string;
  readonly stars: number;
  /** In the order of the puzzles, with nothing where nothing was handed in. */
  readonly marks: readonly (Mark | undefined)[];
}

export function markText(puzzle: Puzzle, text: string): Mark {
  const { map } = puzzle.level;
  const replay = replayText(map, text);
  const stars = replay.outcome === "won" ? starsFor(gameOf(map).rules, replay, puzzle.par, map.totalBonuses) : 0;
  return { puzzle, text, replay, stars };
}

/** The program in its usual spelling, or as it was written if it cannot be read. */
export const spelled = ({ replay, text }: Mark) => (replay.outcome === "error" ? text : formatProgram(replay.program));

/** Why a program has not won. Empty for a win. */
export const problemWith = ({ replay }: Mark) =>
  replay.outcome === "error" ? replay.error.message : (replay.message ?? "");

/** Gives the way to mark a pupil. A class writes the same few programs again and again, and each is run once. */
export function markerFor(puzzles: readonly Puzzle[]): (submission: Submission) => Pupil {
  const markers = puzzles.map((puzzle) => remembering((text: string) => markText(puzzle, text)));
  return ({ name, programs }) => {
    const marks = puzzles.map(({ level }, index) => {
      const tries = (programs.get(level) ?? []).map(markers[index]);
      return tries.sort((a, b) => compareReplays(level.map, a.replay, b.replay)).at(0);
    });
    return { name, marks, stars: marks.reduce((sum, mark) => sum + (mark?.stars ?? 0), 0) };
  };
}

/** What the marks on a puzzle are measured against. */
export function describePar({ level: { map }, par, isOutOfTime }: Puzzle): string {
  if (isOutOfTime) return "No par was found in time, so no win gets all its stars. Give a longer --time-limit.";
  if (!par) return describeVerdict(map, { solvable: false });
  return `${isProven(map, par) ? "Par" : "Best known, not proven"}: ${describeScore(map, par)}.`;
}
