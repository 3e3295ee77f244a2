import { type Action, action, type Loop, MAX_PASSES } from "../ast.js";
import type { Cursor } from "./cursor.js";
import { GAP } from "./tokens.js";

// Each reader here takes one command in any of the ways in which people write it, or else finds nothing. Brackets of
// every style count alike, and may be missing wherever the words alone settle the meaning.

/** More passes than this are more likely a slip in the number than a wish for a row of loops. */
const MOST_PASSES = 10 * MAX_PASSES;

/** `Cond<p><Up>`, `Cond<Up><p>`, `Cond<p, Up>`, `if pink up`, `pink: up`. */
function readCondition(cursor: Cursor): Action | undefined {
  const keyword = cursor.take("cond") ?? cursor.take("if");
  let opened = keyword !== undefined && cursor.skipBrackets();
  const first = cursor.take("colour") ?? (keyword?.kind === "cond" ? cursor.take("direction") : undefined);
  if (!first || !(keyword || (first.kind === "colour" && first.spelledOut))) return undefined;
  if (cursor.sees("open", "close")) opened = cursor.skipBrackets();
  const colour = first.kind === "colour" ? first : cursor.take("colour");
  const direction = first.kind === "direction" ? first : cursor.take("direction");
  if (!colour || !direction) return undefined;
  if (opened) cursor.take("close");
  return action(direction.direction, colour.colour);
}

/** The "if pink" of `up if pink`, which must end its sentence: in `right if pink up` it belongs to what follows. */
function readTrailingIf(cursor: Cursor) {
  if (cursor.gap() > GAP.space || !cursor.take("if")) return undefined;
  const colour = cursor.take("colour")?.colour;
  return cursor.gap() >= GAP.stop || cursor.gap() === GAP.comma ? colour : undefined;
}

export function readAction(cursor: Cursor): Action | undefined {
  return cursor.attempt(() => {
    const plain = cursor.take("direction");
    if (!plain) return readCondition(cursor);
    const colour = cursor.attempt(() => readTrailingIf(cursor));
    // `right if pink, up` can be read both ways.
    const couldLeadOn = cursor.sees("direction") && cursor.gap() !== GAP.stop && cursor.peek(1)?.kind !== "if";
    return colour && couldLeadOn ? undefined : action(plain.direction, colour);
  });
}

/** Whether more actions follow and then a closing bracket, as `Left>` does in `Loop<2><Right Up Left>`. */
function runsOnToBracket(cursor: Cursor): boolean {
  return cursor.lookAhead(() => {
    while (readAction(cursor) ?? cursor.take("call"));
    return cursor.sees("close");
  });
}

/** `3`, `3 times`, `x3`. Without a word for "loop", only "times" makes a number a count. */
export function readCount(cursor: Cursor, needsTimes: boolean): number | undefined {
  return cursor.attempt(() => {
    const before = cursor.take("times");
    const passes = cursor.take("number")?.value;
    return (before ?? cursor.take("times")) || !needsTimes ? passes : undefined;
  });
}

interface Body {
  readonly actions: Loop["body"];
  /** The gap between the two. */
  readonly gap: number;
}

/** Two actions, which may each have brackets of their own: `<Right><Up>`. */
function readPair(cursor: Cursor): (Body & { readonly apart: boolean }) | undefined {
  const first = readAction(cursor);
  if (!first) return undefined;
  const closed = cursor.sees("close");
  const apart = cursor.skipBrackets();
  const gap = cursor.gap();
  // `Loop<3><Right> Up` may be a loop of one action.
  const second = closed && !apart ? undefined : readAction(cursor);
  return second && { actions: [first, second], gap, apart };
}

/** The actions after a count, provided that it is clear that there are two. */
function readBody(cursor: Cursor): Body | undefined {
  const opened = cursor.skipBrackets();
  const gapBefore = cursor.gap();
  const body = readPair(cursor);
  if (!body) return undefined;
  if (cursor.take("close")) return body.apart && cursor.sees("open") ? undefined : body;
  if (runsOnToBracket(cursor)) return undefined;
  if (opened) return body;
  const startsApart = body.gap > Math.max(gapBefore, GAP.comma);
  const runsOn = cursor.gap() <= body.gap && !cursor.sees("loop", "number", "with");
  return startsApart || runsOn ? undefined : body;
}

/** As many loops as it takes, since one repeats only so often. */
function loopsOf(passes: number | undefined, body: Body | undefined): Loop[] | undefined {
  if (passes === undefined || passes > MOST_PASSES || !body) return undefined;
  return Array.from({ length: Math.ceil(passes / MAX_PASSES) || 1 }, (_, index) => ({
    kind: "loop",
    passes: Math.min(MAX_PASSES, passes - index * MAX_PASSES),
    body: body.actions,
  }));
}

/** `Loop<3><Right Up>`, `repeat 3 times: right, up`, `Loop<Right Up><3>`. */
function readNamedLoop(cursor: Cursor): Loop[] | undefined {
  if (!cursor.take("loop")) return undefined;
  cursor.skipBrackets();
  const passes = readCount(cursor, false);
  if (passes !== undefined) {
    cursor.attempt(() => cursor.take("close") && cursor.take("times"));
    return loopsOf(passes, readBody(cursor));
  }
  const body = readPair(cursor);
  cursor.skipBrackets();
  const loops = loopsOf(readCount(cursor, false), body);
  cursor.take("close");
  return loops;
}

/** `right up 3 times`, `(right, up) x3`. */
function readCountLast(cursor: Cursor, standsApart: boolean): Loop[] | undefined {
  const opened = cursor.take("open");
  const body = opened || standsApart ? readPair(cursor) : undefined;
  if (!body || (opened ? !cursor.take("close") : body.gap > GAP.space)) return undefined;
  const gapBefore = cursor.gap();
  const loops = loopsOf(readCount(cursor, true), body);
  return (opened ? gapBefore === GAP.space : cursor.gap() > gapBefore) ? loops : undefined;
}

/**
 * A loop. With no word for "loop" it must stand apart from any action before it, because the count in
 * `left 3 times right up` could belong to either side.
 */
export function readLoops(cursor: Cursor, followsAction: boolean): Loop[] | undefined {
  const standsApart = !followsAction || cursor.gap() > GAP.comma;
  return (
    cursor.attempt(() => readNamedLoop(cursor)) ??
    cursor.attempt(() => {
      const passes = standsApart ? readCount(cursor, true) : undefined;
      return passes === undefined ? readCountLast(cursor, standsApart) : loopsOf(passes, readBody(cursor));
    })
  );
}
