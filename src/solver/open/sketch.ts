import { FUNCTION_NAMES, MAX_OPEN_PASSES } from "../../language/ast.js";

export const MOST_NODES = 256;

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

  constructor() {
    for (let node = MAIN_NODE; node < FIRST_COMMAND; node += SLOTS) {
      this.kind[node] = node === MAIN_NODE ? MAIN : FUNCTION;
      this.owner[node + BODY] = node;
    }
  }

  place(slot: number, node: number, kind: number, options: number): void {
    const { content, owner } = this;
    content[slot] = node;
    content[node + NEXT] =
      owner[slot] === slot - BODY && (kind === IDLE || this.kind[owner[slot]] === COND) ? END : HOLE;
    owner[node + NEXT] = owner[slot];
    this.kind[node] = kind;
    this.options[node] = options;
    if (kind <= CALL) return;
    content[node + BODY] = HOLE;
    content[node + OTHERWISE] = kind === IF ? HOLE : END;
    owner[node + BODY] = node;
    owner[node + OTHERWISE] = node;
  }
}
