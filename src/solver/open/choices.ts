import { DIRECTIONS, MAX_DEPTH } from "../../language/ast.js";
import { EMPTY_WORD, wordAfter } from "./detours.js";
import {
  BODY,
  CALL,
  COND,
  COUNTS,
  END,
  FIRST_COMMAND,
  FIRST_FUNCTION,
  FUNCTION,
  HOLE,
  IDLE,
  IF,
  IN_FUNCTION,
  IN_MAIN,
  MAIN_NODE,
  MOST_NODES,
  NEXT,
  ON_TOP,
  OTHERWISE,
  REPEAT,
  SLOTS,
  TWICE,
  UNTIL_TARGET,
} from "./layout/nodes.js";
import { ALL_COLOURS } from "./layout/rows.js";
import { type Needs, turnBit } from "./needs.js";
import type { Palette } from "./palette.js";
import { isFirst, lowestBit, type Sketch } from "./sketch.js";
import type { StateTable } from "./states.js";
import { Tally } from "./tally.js";

/** Three `If`s, three calls and a direction, besides itself: with fewer calls, a function that idles saves nothing. */
const SMALLEST_WITH_IDLE_FUNCTION = 9;

export interface Setting {
  readonly table: StateTable;
  readonly palette: Palette;
  readonly needs: Needs;
  readonly detours: Uint8Array;
  /** A careful search leaves out the rules that could change where an endless run is cut off, or lose a bonus. */
  readonly isCareful: boolean;
}

/**
 * Tries each thing that a smallest program could have in a hole; docs/solver.md argues for each that is left out.
 * A `level` counts the decisions so far, and a `place` is `ON_TOP`, `IN_MAIN` or `IN_FUNCTION`.
 */
export abstract class Choices {
  /** The size that is being searched. */
  protected size = 0;
  protected editions = 0;
  /** One for each decision on the way to the present sketch. */
  protected readonly tallies: Tally[] = [new Tally()];
  /** By slot: the plain directions that lead up to it. */
  private readonly words = new Int32Array(MOST_NODES * SLOTS).fill(EMPTY_WORD);
  /** By a function's node: the direction that it ends with. */
  private readonly lastHeadings = new Int32Array(FIRST_COMMAND);

  constructor(
    protected readonly setting: Setting,
    protected readonly sketch: Sketch,
  ) {}

  /** Searches on from the sketch as it now is, whose tally is at this level. */
  protected abstract advance(level: number, run: number): void;

  protected tallyAfter(level: number): Tally {
    if (level + 1 === this.tallies.length) this.tallies.push(new Tally());
    return this.tallies[level + 1].copy(this.tallies[level]);
  }

  /**
   * `missing` holds the needs that no command yet meets, and `headings` the directions that lose no board at once.
   * `known` holds the colours whose test would do nothing but say no, or, from bit 4 up, nothing but say yes.
   */
  protected fill(level: number, slot: number, missing: number, headings: number, known: number): void {
    const { sketch } = this;
    const parent = sketch.owner[slot];
    const place = parent === MAIN_NODE ? ON_TOP : sketch.isInFunction[parent] ? IN_FUNCTION : IN_MAIN;
    if (!isFirst(slot)) this.tryEnd(level, slot, place, missing);
    this.tryDirections(level, slot, place, missing, headings & ~this.setting.detours[this.words[slot]]);
    this.words[this.tallies[level].nextNode + NEXT] = EMPTY_WORD;
    if (sketch.kind[parent] !== COND) {
      if (this.setting.palette.hasFunctions) this.tryCalls(level, slot, place, missing);
      this.tryBlocks(level, slot, place, missing, known | this.knownFromTest(slot));
    }
    sketch.content[slot] = HOLE;
  }

  private tryEnd(level: number, slot: number, place: number, missing: number): void {
    const { sketch } = this;
    const parent = sketch.owner[slot];
    const options = sketch.options[parent];
    const next = this.tallyAfter(level);
    if (place === IN_FUNCTION) next.edition = ++this.editions;
    let turn = 0;
    if (sketch.kind[parent] === FUNCTION) {
      // A function of one command saves nothing, and one of two needs a third call.
      const leaves = this.setting.isCareful ? 0 : sketch.leavesBefore(slot);
      if (leaves === 1) return;
      if (leaves === 2) next.callsOwed |= (next.callsOwed & (1 << parent)) << 1;
      this.lastHeadings[parent] = next.lastHeading;
    } else if (sketch.kind[parent] === REPEAT) {
      if (this.setting.needs.countsTurns) turn = turnBit(next.lastHeading, sketch.firstHeading(parent));
      next.meet(turn, place);
      next.openRepeats--;
      if (sketch.leavesBefore(slot) === 1) sketch.options[parent] &= ~TWICE;
    }
    sketch.content[slot] = END;
    if ((sketch.options[parent] || !options) && next.canAfford(missing & ~turn)) this.advance(level + 1, 0);
    sketch.options[parent] = options;
  }

  /** The tally after any command of this size in the slot. */
  private pay(level: number, slot: number, place: number, size: number): Tally {
    const next = this.tallyAfter(level);
    next.budget -= size;
    next.nextNode += SLOTS;
    if (!isFirst(slot)) next.turnPlace = place;
    else if (place !== ON_TOP) next.addEmpty(-1, place);
    if (place === IN_FUNCTION) next.edition = ++this.editions;
    return next;
  }

  /** Notes the turn into a command that begins with this direction, and gives its bit if it can be made again. */
  private turnInto(next: Tally, heading: number): number {
    if (!this.setting.needs.countsTurns || next.turnPlace === ON_TOP) return 0;
    const turn = turnBit(next.lastHeading, heading);
    next.meet(turn, next.turnPlace);
    return turn;
  }

  private put(level: number, slot: number, kind: number, options: number, missing: number): void {
    if (!this.tallies[level + 1].canAfford(missing)) return;
    this.sketch.place(slot, this.tallies[level].nextNode, kind, options);
    this.advance(level + 1, 0);
  }

  private tryDirections(level: number, slot: number, place: number, missing: number, headings: number): void {
    for (let heading = 0; heading < DIRECTIONS.length; heading++) {
      if (!(headings & (1 << heading))) continue;
      const next = this.pay(level, slot, place, 1);
      const met = (1 << heading) | this.turnInto(next, heading);
      next.meet(1 << heading, place);
      next.lastHeading = heading;
      this.words[this.tallies[level].nextNode + NEXT] = wordAfter(this.words[slot], heading);
      this.put(level, slot, heading, 0, missing & ~met);
    }
  }

  private tryCalls(level: number, slot: number, place: number, missing: number): void {
    const { nextFunction, callsOwed, spare } = this.tallies[level];
    const last = spare > (isFirst(slot) ? 0 : 1) ? nextFunction : nextFunction - SLOTS;
    const { isCareful, needs } = this.setting;
    for (let called = FIRST_FUNCTION; called <= last && called < FIRST_COMMAND; called += SLOTS) {
      const next = this.pay(level, slot, place, 1);
      let met = 0;
      if (called === nextFunction) {
        next.nextFunction += SLOTS;
        next.emptyInFunctions++;
        if (!isCareful) next.callsOwed |= 1 << called;
        next.edition = ++this.editions;
      } else {
        next.callsOwed ^= lowestBit(callsOwed & (3 << called));
        if (needs.countsTurns) met = this.turnInto(next, this.sketch.firstHeading(called));
        next.lastHeading = this.lastHeadings[called];
      }
      this.put(level, slot, CALL, called, missing & ~met);
    }
  }

  private tryBlocks(level: number, slot: number, place: number, missing: number, known: number): void {
    const { sketch } = this;
    const { palette } = this.setting;
    const parent = sketch.owner[slot];
    const unknown = ~(known | (known >> 4));
    const mayIdle =
      sketch.kind[parent] === IF ||
      (palette.hasIdleFunction && sketch.kind[parent] === FUNCTION && this.size >= SMALLEST_WITH_IDLE_FUNCTION);
    if (mayIdle && isFirst(slot)) {
      this.pay(level, slot, place, palette.idleSize);
      this.put(level, slot, IDLE, 0, missing);
    }
    if (palette.cond & unknown) {
      this.pay(level, slot, place, 0).addEmpty(1, place);
      this.put(level, slot, COND, palette.cond & unknown, missing);
    }
    if (this.tallies[level].spare < (isFirst(slot) ? 1 : 2) || sketch.depth[parent] === MAX_DEPTH) return;
    if (palette.if & unknown) {
      this.pay(level, slot, place, 1).addEmpty(1, place);
      this.put(level, slot, IF, palette.if & unknown, missing);
    }
    const isInPlainRepeat = sketch.kind[parent] === REPEAT && !(sketch.options[parent] & ~(COUNTS | UNTIL_TARGET));
    const repeats = palette.repeat & ~(known >> 4) & ~(isInPlainRepeat ? UNTIL_TARGET : 0);
    // A test ends a roll that no colour can stop as well, and that can change where an endless run is cut off.
    const apart = this.setting.isCareful ? repeats & ALL_COLOURS : 0;
    if (apart) this.tryRepeat(level, slot, place, missing, apart);
    if (repeats !== apart) this.tryRepeat(level, slot, place, missing, repeats ^ apart);
  }

  private tryRepeat(level: number, slot: number, place: number, missing: number, options: number): void {
    const next = this.pay(level, slot, place, 1);
    next.addEmpty(1, place);
    next.openRepeats++;
    this.put(level, slot, REPEAT, options, missing);
  }

  /** What is known in a slot that comes straight after a test, in the form that `fill` takes. */
  private knownFromTest(slot: number): number {
    const node = slot & -SLOTS;
    const kind = this.sketch.kind[node];
    const colours = this.sketch.options[node];
    if ((kind !== IF && kind !== REPEAT) || colours & ~ALL_COLOURS) return 0;
    if (slot === node + (kind === IF ? BODY : NEXT)) return (colours << 4) | (ALL_COLOURS & ~colours);
    if (slot !== node + (kind === IF ? OTHERWISE : BODY)) return 0;
    return this.setting.palette.absentColour | (colours & (colours - 1) ? 0 : colours);
  }
}
