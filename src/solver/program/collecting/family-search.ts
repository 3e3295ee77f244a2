import type { Program } from "../../../language/ast.js";
import type { Deadline } from "../../deadline.js";
import { type Family, onlyBody, split } from "./families.js";
import type { Moves, MoveTable } from "./moves.js";
import { readProgram } from "./read-program.js";
import { type Course, SizeSweep, UNREACHED } from "./size-sweep.js";

/** Where a program has to lead, in states. */
export interface Errand {
  readonly moves: Moves;
  readonly start: number;
  readonly finishes: Int32Array;
}

/** The first sweep heeds at least this many things, and each sweep after it heeds so many more. */
const FIRST_THINGS = 2;
const THINGS_PER_SWEEP = 2;

/** A family with its moves of size 1. */
interface Prepared {
  readonly family: Family;
  readonly forward: MoveTable;
  backward?: MoveTable;
}

/**
 * Branch and bound over families of function bodies. A program that may call any body of a family, chosen anew at
 * each call, and may ignore some of the things, can do all that a real one can, so its sizes bound the real ones.
 * Each sweep allows less than the one above it, first by heeding more things and then by splitting the family.
 * Once the deadline has passed the search finds nothing, which then proves nothing.
 */
export class FamilySearch {
  private readonly sweeps: SizeSweep[] = [];
  private readonly reversedLoops: MoveTable;
  /** The level of the first sweep that heeds every thing. */
  private readonly fullLevel: number;

  constructor(
    private readonly errand: Errand,
    private readonly deadline: Deadline,
  ) {
    const { moves } = errand;
    this.reversedLoops = moves.reversed(moves.loops);
    this.fullLevel = Math.max(0, Math.floor((moves.things - FIRST_THINGS) / THINGS_PER_SWEEP));
  }

  /** The best program of each body in the family that has one within `limit`, which may fall on the way. */
  *programs(family: Family, limit: () => number): Generator<Program> {
    if (this.deadline.passed()) return;
    const prepared = this.prepare(family);
    let bound = 0;
    for (let level = 0; level <= this.fullLevel && bound <= limit(); level++)
      bound = this.sweep(level, prepared, limit());
    yield* this.explore(family, this.fullLevel, bound, limit);
  }

  /** The sweep at `level` is this family's, and gave `bound`. */
  private *explore(family: Family, level: number, bound: number, limit: () => number): Generator<Program> {
    if (bound > limit()) return;
    const body = onlyBody(family);
    if (body && this.sweeps[level].backward) {
      const program = readProgram(this.errand.moves, this.errand.start, body, this.sweeps[level], this.deadline);
      if (program) yield program;
      return;
    }
    // A program is read from a backward sweep, so a single body that was swept forward is swept once more.
    for (const part of body ? [family] : split(family)) {
      if (bound > limit() || this.deadline.passed()) return;
      yield* this.explore(part, level + 1, this.sweep(level + 1, this.prepare(part), limit()), limit);
    }
  }

  private prepare(family: Family): Prepared {
    return { family, forward: this.errand.moves.actionsAndCalls(family) };
  }

  /** The size of the smallest program that the sweep finds, with its function, or Infinity. */
  private sweep(level: number, prepared: Prepared, sizeLimit: number): number {
    const { moves, start, finishes } = this.errand;
    const definition = prepared.family[0].length;
    const limit = sizeLimit - definition;
    if (limit < 0) return Infinity;
    const ignored = Math.max(0, this.fullLevel - level) * THINGS_PER_SWEEP;
    this.sweeps[level] ??= new SizeSweep(moves.states >> ignored, moves.positionMask, this.sweeps[level - 1]);
    const sweep = this.sweeps[level];
    const starts = Int32Array.of(start);
    let course: Course = { sources: starts, singles: prepared.forward, loops: moves.loops, limit };
    if (sweep.backward) {
      prepared.backward ??= moves.reversed(prepared.forward);
      course = { sources: finishes, singles: prepared.backward, loops: this.reversedLoops, limit };
    }
    if (!sweep.run(course, this.deadline)) return Infinity;
    const ends = sweep.backward ? starts : finishes;
    const size = ends.reduce((least, end) => Math.min(least, sweep.sizeAt(end)), UNREACHED);
    return size === UNREACHED ? Infinity : definition + size;
  }
}
