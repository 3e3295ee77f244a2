import type { Deadline } from "../deadline.js";
import { EVERYTHING, FIRST_STATE, FIRST_TURN, IN_REACH, NEEDS, ROW } from "./layout/rows.js";
import { canTest, type Palette } from "./palette.js";
import { indexOfLowest } from "./sketch.js";
import type { StateTable } from "./states.js";
import { reachOf, type Survey } from "./survey.js";

/** Nothing if either direction is -1. */
export const turnBit = (from: number, to: number) => ((from | to) < 0 ? 0 : 1 << (FIRST_TURN + 4 * from + to));

/** What every win from a state must still do. Turns count only where there are no tests, so that each has its place. */
export class Needs {
  readonly countsTurns: boolean;
  /** Rows like the table's: what is in reach without each need, and then the needs without which less is. */
  private readonly rows: Int32Array;

  constructor(table: StateTable, survey: Survey | undefined, palette: Palette, deadline: Deadline) {
    this.countsTurns = !canTest(palette);
    this.rows = new Int32Array(survey ? table.end : 0);
    for (let need = 0; survey && need < (this.countsTurns ? NEEDS : FIRST_TURN) && !deadline.passed(); need++) {
      const reach = reachOf(table, survey.moves, need % 4, (need >> 2) - 1);
      for (let state = FIRST_STATE; state < table.end; state += ROW) {
        this.rows[state + need] = reach[state / ROW];
        if (reach[state / ROW] !== table.rows[state + IN_REACH]) this.rows[state + NEEDS] |= 1 << need;
      }
    }
  }

  /** The needs of a run, leaving out those that are `met`. */
  of(state: number, haul: number, met: number): number {
    const { rows } = this;
    let needs = 0;
    for (let left = state < rows.length ? rows[state + NEEDS] & ~met : 0; left !== 0; left &= left - 1)
      if ((haul | rows[state + indexOfLowest(left)]) !== EVERYTHING) needs |= left & -left;
    return needs;
  }
}
