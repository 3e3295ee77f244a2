import type { Score } from "../play/score.js";

/** One figure of a win, beside the best there is. */
export interface Comparison {
  readonly figure: keyof Score;
  readonly label: string;
  readonly value: number;
  /** "par 3", or "best known 3" where that is not proven. Missing if the search for it was stopped. */
  readonly yardstick?: string;
  readonly isMet: boolean;
}

/** What to try next. `program` is the player's own with that done, where the game can do it for them. */
export interface Coaching {
  readonly text: string;
  readonly program?: string;
}

export interface Milestone {
  readonly kind: "world" | "pack" | "campaign" | "last-level";
  /** For the campaign, and for a world or a pack with all its stars. */
  readonly isGolden?: boolean;
  readonly heading: string;
  readonly text: string;
}

/** All that is said about a win, for each view to show in its own way. */
export interface WinCard {
  readonly stars: number;
  readonly comparisons: readonly Comparison[];
  readonly isHelped: boolean;
  readonly isShortest: boolean;
  readonly coaching?: Coaching;
  /** The meaning of a word that has just come to matter. */
  readonly lesson?: string;
  readonly milestone?: Milestone;
  /** Whether `next` leads on from this map: it is a level, or it was generated. */
  readonly hasNext: boolean;
}

export const SHORTEST_MARK = "✦";
export const SHORTEST_NOTE = `${SHORTEST_MARK} Shortest! Nobody can do this with a smaller program.`;
export const HELPED_NOTE =
  "Helped: you saw the answer. Win again without it, next time you start Rollcode, to clear the mark.";
