import type { Rules } from "./rules.js";

export interface Score {
  readonly bonuses: number;
  readonly steps: number;
  readonly size: number;
}

export const MAX_STARS = 3;

/** Negative where `a` is the better: most bonuses, then fewest steps, then smallest size. */
export function compareScores(a: Score, b: Score): number {
  return b.bonuses - a.bonuses || a.steps - b.steps || a.size - b.size;
}

/** The stars for a win. An unproven par can be beaten, and that earns all three. */
export function starsFor(rules: Rules, score: Score, par: Score): number {
  if (score.bonuses < par.bonuses) return 1;
  return compareScores(rules.sizeCounts ? score : { ...score, size: par.size }, par) <= 0 ? MAX_STARS : 2;
}

export function formatStars(stars: number): string {
  return "★".repeat(stars) + "☆".repeat(MAX_STARS - stars);
}
