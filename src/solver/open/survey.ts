import { DIRECTIONS } from "../../language/ast.js";
import type { Deadline } from "../deadline.js";
import { type Groups, groupByKey } from "../int-list.js";
import {
  ANSWERS,
  BLOCKED,
  DISTANCE,
  FINISH,
  FIRST_STATE,
  IN_REACH,
  IN_REACH_WITHOUT,
  MOVES,
  NEAR_MISS,
  ROLLING,
  ROW,
  type StateTable,
  TEST,
  WON,
} from "./states.js";

/** Past either of these, a survey would take a good part of a second. */
const MOST_STATES = 40_000;
const MOST_TILES_WALKED = 10_000_000;

/** What is known of a puzzle once all of its states have been visited. */
export interface Survey {
  /** The colours that a test can meet, as bits. */
  readonly colours: number;
  /** Whether a test can stop any roll short. */
  readonly canStopRolls: boolean;
}

function visitAll(table: StateTable, deadline: Deadline): boolean {
  for (let state = FIRST_STATE; state < table.end; state += ROW) {
    if (table.end > MOST_STATES * ROW || table.tilesWalked > MOST_TILES_WALKED || deadline.passed()) return false;
    for (let move = 0; move < MOVES; move++) table.after(state, move);
  }
  return true;
}

/** The moves into each state, each as its state's index times `MOVES` plus its own number. */
function movesInto({ rows, end }: StateTable): Groups {
  const heads = new Int32Array((end / ROW) * MOVES).fill(-1);
  for (let state = FIRST_STATE; state < end; state += ROW) {
    for (let move = 0; move < MOVES; move++) {
      const next = rows[state + 2 * move];
      if (next !== BLOCKED && next !== state) heads[(state / ROW) * MOVES + move] = next / ROW;
    }
  }
  return groupByKey(heads, end / ROW);
}

/** Spreads the hauls back from the win into a column of the table. A state that cannot win is left with nothing. */
function fillReach({ rows, end }: StateTable, { first, members }: Groups, column: number, barred?: number): void {
  for (let state = FIRST_STATE; state < end; state += ROW) rows[state + column] = 0;
  rows[WON + column] = NEAR_MISS;
  const changed = new Set([WON]);
  for (const next of changed) {
    changed.delete(next);
    for (let at = first[next / ROW]; at < first[next / ROW + 1]; at++) {
      const move = members[at] % MOVES;
      const state = ((members[at] - move) / MOVES) * ROW;
      const reach = rows[state + column] | rows[next + column] | rows[state + 2 * move + 1];
      if (move === barred || reach === rows[state + column]) continue;
      rows[state + column] = reach;
      changed.add(state);
    }
  }
}

/** A roll counts when it is begun, so ending one is free. */
function fillDistances({ rows }: StateTable, { first, members }: Groups): void {
  const reached = new Set<number>();
  for (let layer = [WON], distance = 0; layer.length > 0; distance++) {
    const further: number[] = [];
    for (const next of layer) {
      if (reached.has(next)) continue;
      reached.add(next);
      rows[next + DISTANCE] = distance;
      for (let at = first[next / ROW]; at < first[next / ROW + 1]; at++) {
        const move = members[at] % MOVES;
        const state = ((members[at] - move) / MOVES) * ROW;
        const beginsRoll = move < TEST && rows[state + 2 * FINISH] !== WON;
        (beginsRoll ? further : layer).push(state);
      }
    }
    layer = further;
  }
}

/** Visits every state, and writes into the table what is in reach of each. Nothing for a puzzle that is too large. */
export function survey(table: StateTable, deadline: Deadline): Survey | undefined {
  if (!visitAll(table, deadline)) return undefined;
  const moves = movesInto(table);
  fillReach(table, moves, IN_REACH);
  for (let heading = 0; heading < DIRECTIONS.length; heading++)
    fillReach(table, moves, IN_REACH_WITHOUT + heading, heading);
  fillDistances(table, moves);
  let answers = 0;
  for (let state = FIRST_STATE; state < table.end; state += ROW) answers |= table.rows[state + ANSWERS];
  return { colours: answers & ~ROLLING, canStopRolls: (answers & ROLLING) !== 0 };
}
