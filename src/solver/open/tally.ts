import { countBits } from "../int-list.js";
import { FIRST_COMMAND, FIRST_FUNCTION, IN_FUNCTION, ON_TOP } from "./layout/nodes.js";
import { HEADINGS } from "./layout/rows.js";

/** What a sketch has spent, and what it has still to pay for. The search keeps one for each decision on its way. */
export class Tally {
  budget = 0;
  nextNode = FIRST_COMMAND;
  nextFunction = FIRST_FUNCTION;
  /** Bodies that have no command yet. */
  emptyInMain = 0;
  emptyInFunctions = 0;
  /** A bit for each further call that a function needs to pay for itself, beginning at the number of its node. */
  callsOwed = 0;
  /** The needs that the main block's latest command meets, and those that the functions meet. */
  metInMain = 0;
  metInFunctions = 0;
  /** Differs between any two sketches whose functions differ. With no function it is 0. */
  edition = 0;
  // The rest is for counting turns.
  lastHeading = -1;
  /** Where the two commands are between which the next turn falls. */
  turnPlace = ON_TOP;
  /** Repeats whose turn from one pass into the next is not yet known. */
  openRepeats = 0;

  copy(other: Tally): this {
    this.budget = other.budget;
    this.nextNode = other.nextNode;
    this.nextFunction = other.nextFunction;
    this.emptyInMain = other.emptyInMain;
    this.emptyInFunctions = other.emptyInFunctions;
    this.callsOwed = other.callsOwed;
    this.metInMain = other.metInMain;
    this.metInFunctions = other.metInFunctions;
    this.edition = other.edition;
    this.lastHeading = other.lastHeading;
    this.turnPlace = other.turnPlace;
    this.openRepeats = other.openRepeats;
    return this;
  }

  /** What is left once each empty body has one command. */
  get spare(): number {
    return this.budget - this.emptyInMain - this.emptyInFunctions;
  }

  meet(needs: number, place: number): void {
    if (place === IN_FUNCTION) this.metInFunctions |= needs;
    else this.metInMain |= needs;
  }

  addEmpty(bodies: number, place: number): void {
    if (place === IN_FUNCTION) this.emptyInFunctions += bodies;
    else this.emptyInMain += bodies;
  }

  /** Whether the budget covers the empty bodies, the calls that are owed, and the needs that are still `missing`. */
  canAfford(missing: number): boolean {
    const { budget, spare } = this;
    if (spare < 0 || budget < countBits(this.callsOwed | (missing & HEADINGS))) return false;
    // Each command brings one turn at most. A turn in the main block itself is made once, and then is no more use.
    const wasted = spare < budget && this.turnPlace === ON_TOP ? 1 : 0;
    return missing <= HEADINGS || countBits(missing & ~HEADINGS) <= budget + this.openRepeats - wasted;
  }
}
