import type { Notation } from "../grid/notation.js";
import type { Rules } from "../play/rules.js";

/** What a game calls things, so that shared messages read as if written for it. */
export interface Words {
  readonly player: string;
  readonly goal: string;
  readonly bonus: string;
  readonly bonuses: string;
  readonly moves: string;
  /** Where a move ends if nothing else stops it. */
  readonly stops?: string;
  /** What follows "You win!". */
  readonly won?: string;
}

export interface GridGame {
  readonly rules: Rules;
  /** The first is the one that boards are printed in. */
  readonly notations: readonly Notation[];
  readonly words: Words;
}
