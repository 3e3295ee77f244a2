import type { Rules } from "./rules.js";

export interface Score {
  readonly bonuses: number;
  readonly steps: number;
  readonly size: number;
}

export const MAX_STARS = 3;

/** Negative where `a` is the better: most bonuses, then fewest steps, then smallest size, unless size comes first. */
export function compareScores(a: Score, b: Score, isSizeFirst = false): number {
  return b.bonuses - a.bonuses || (isSizeFirst && a.size - b.size) || a.steps - b.steps || a.size - b.size;
}

/**
 * The stars for a win. An unproven par can be beaten, and that earns all three. With no par to hold it against, only an
 * open puzzle can give the second star, which is for all of `totalBonuses`.
 */
export function starsFor(rules: Rules, score: Score, par: Score | undefined, totalBonuses?: number): number {
  if (!par) return rules.isOpen && score.bonuses === totalBonuses ? 2 : 1;
  if (score.bonuses < par.bonuses) return 1;
  const counted = {
    ...score,
    size: rules.sizeCounts ? score.size : par.size,
    steps: rules.isOpen ? par.steps : score.steps,
  };
  return compareScores(counted, par) <= 0 ? MAX_STARS : 2;
}

export function formatStars(stars: number): string {
  return "★".repeat(stars) + "☆".repeat(MAX_STARS - stars);
}
