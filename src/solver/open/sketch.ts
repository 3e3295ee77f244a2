import { FUNCTION_NAMES, MAX_OPEN_PASSES } from "../../language/ast.js";

/** The search by size stops here. A `Cond` takes two nodes. */
export const LARGEST_SIZE = 100;
export const MOST_NODES = 2 * LARGEST_SIZE + 8;

// A node is a command, or the head of the main block or of a function. It is known by the number of its first slot.
/** The slot for the command after a node. */
export const NEXT = 0;
export const BODY = 1;
export const OTHERWISE = 2;
export const SLOTS = 4;

/** What a slot holds until a run needs to know. */
export const HOLE = 0;
/** What a slot holds where its block ends. */
export const END = -1;

// The kinds of node. Kinds 0 to 3 are the directions.
export const CALL = 4;
export const IF = 5;
/** A `Cond`. Its direction is its body, so that it need not be chosen until it is used. */
export const COND = 6;
/** A `Loop` or an `Until`. */
export const REPEAT = 7;
/** The cheapest way to do nothing, where a block may not be empty. */
export const IDLE = 8;
export const FUNCTION = 9;
export const MAIN = 10;

export const MAIN_NODE = SLOTS;
export const nodeOfFunction = (index: number) => (2 + index) * SLOTS;
export const FIRST_COMMAND = nodeOfFunction(FUNCTION_NAMES.length);

// A test or a repeat has a set of options, as bits: the four colours, `Until<t>`, and each count from 2 up.
export const UNTIL_TARGET = 16;
export const COUNT_SHIFT = 4;
export const COUNTS = ((1 << (MAX_OPEN_PASSES + 1)) - 4) << COUNT_SHIFT;

export const lowestBit = (bits: number) => bits & -bits;
export const indexOfLowest = (bits: number) => 31 - Math.clz32(bits & -bits);

/** A program that is decided only as far as the runs have needed. The search changes it in place. */
export class Sketch {
  /** By slot: a node, `HOLE` or `END`. */
  readonly content = new Int32Array(MOST_NODES * SLOTS);
  /** By slot: the node whose block it is in. */
  readonly owner = new Int32Array(MOST_NODES * SLOTS);
  readonly kind = new Int32Array(MOST_NODES * SLOTS);
  /** By node: the options that have all behaved alike so far, or the node of the function that a call runs. */
  readonly options = new Int32Array(MOST_NODES * SLOTS);
  readonly isInFunction = new Uint8Array(MOST_NODES * SLOTS);
  /** By node: how deep the blocks that it holds are. */
  readonly depth = new Uint8Array(MOST_NODES * SLOTS);

  constructor() {
    for (let node = MAIN_NODE; node < FIRST_COMMAND; node += SLOTS) {
      this.kind[node] = node === MAIN_NODE ? MAIN : FUNCTION;
      this.isInFunction[node] = node === MAIN_NODE ? 0 : 1;
      this.owner[node + BODY] = node;
    }
  }

  place(slot: number, node: number, kind: number, options: number): void {
    const { content, owner } = this;
    const parent = owner[slot];
    content[slot] = node;
    content[node + NEXT] = kind === IDLE || this.kind[parent] === COND ? END : HOLE;
    owner[node + NEXT] = parent;
    this.kind[node] = kind;
    this.options[node] = options;
    this.isInFunction[node] = this.isInFunction[parent];
    if (kind <= CALL) return;
    content[node + BODY] = HOLE;
    content[node + OTHERWISE] = kind === IF ? HOLE : END;
    owner[node + BODY] = node;
    owner[node + OTHERWISE] = node;
    this.depth[node] = this.depth[parent] + 1;
  }

  /** Whether a slot begins a block that may not be empty. */
  isFirst(slot: number): boolean {
    return slot % SLOTS === BODY;
  }

  /** How many commands come before a slot in a body, if they are one or two directions or calls. Otherwise 0. */
  leavesBefore(slot: number): number {
    const first = this.content[this.owner[slot] + BODY];
    if (this.kind[first] > CALL) return 0;
    if (slot === first + NEXT) return 1;
    const second = this.content[first + NEXT];
    return slot === second + NEXT && this.kind[second] <= CALL ? 2 : 0;
  }

  /** The direction that a function or a repeat begins with in a sketch without tests, or -1 if none is decided. */
  firstHeading(block: number): number {
    let node = this.content[block + BODY];
    for (let calls = 0; node > HOLE && calls <= FUNCTION_NAMES.length; ) {
      if (this.kind[node] < CALL) return this.kind[node];
      if (this.kind[node] === CALL) calls++;
      node = this.content[(this.kind[node] === CALL ? this.options[node] : node) + BODY];
    }
    return -1;
  }
}
