// The files in this folder import nothing, since only then does the bundler write their numbers into the hot loops.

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
export const FIRST_FUNCTION = 2 * SLOTS;
export const FIRST_COMMAND = FIRST_FUNCTION + 3 * SLOTS;

// A test or a repeat has a set of options, as bits: the four colours, `Until<t>`, and each count from 2 to 9.
export const UNTIL_TARGET = 16;
export const COUNT_SHIFT = 4;
export const COUNTS = 0b1111111100 << COUNT_SHIFT;
export const EVEN_COUNTS = 0b0101010101 << COUNT_SHIFT;
export const TWICE = 0b100 << COUNT_SHIFT;

// Where a part of a sketch is, which says whether it can run again.
/** In the main block itself, which runs once. */
export const ON_TOP = 0;
/** Inside the main block's latest command. */
export const IN_MAIN = 1;
export const IN_FUNCTION = 2;
