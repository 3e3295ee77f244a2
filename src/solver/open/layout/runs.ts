// The files in this folder import nothing, since only then does the bundler write their numbers into the hot loops.

// A board's run is four numbers.
export const SLOT = 0;
export const STATE = 1;
export const HAUL = 2;
export const FRAME = 3;
export const RUN = 4;

// What a run has for a slot once it is over.
export const HAS_WON = -1;
/** The run is endless, but the roll that is finished when the interpreter gives up may win. */
export const MAY_HAVE_WON = -2;

// How a stretch of a run ends.
export const LOST = 0;
/** It is at a hole, or over. */
export const PAUSED = 1;
/** Some of a node's options would now do one thing and some another. */
export const FORKED = 2;

// A frame stands for a call or a repeat that is running.
export const PARENT = 0;
export const CALLS_DEEP = 1;
/** A call further out and its state. To meet them again is to go round for ever. */
export const CALL_MARK = 2;
export const RETURN_TO = 3;
export const PASS = 3;
/** The state in which this pass began. */
export const LAST_STATE = 4;
/** A loop's state one pass before that, or an `Until`'s at the last pass whose number was a power of two. */
export const EARLIER_STATE = 5;
export const FRAME_SIZE = 6;
