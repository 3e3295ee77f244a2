import P from "parsimmon";
import { type Action, type Call, COLOUR_NAMES, COLOURS, DIRECTIONS, type Span } from "./ast.js";

// The grammar is looser than the language: a loop may hold any commands and any count. That lets check.ts
// give each broken rule a message of its own, where a strict grammar could only say "expected >".

export interface LooseLoop {
  readonly kind: "loop";
  readonly passes: { readonly value: number; readonly span: Span };
  readonly body: readonly LooseCommand[];
}
export type LooseCommand = (Action | Call | LooseLoop) & { readonly span: Span };

export interface LooseProgram {
  readonly commands: readonly LooseCommand[];
  readonly definitions: readonly { readonly body: readonly LooseCommand[]; readonly span: Span }[];
}

/** What the parser can say it wanted. A closing bracket is `CLOSE` and the offset of its opening one. */
export const WANTED = {
  command: "command",
  direction: "direction",
  colour: "colour",
  passes: "passes",
  open: "open",
  close: "close:",
  shallower: "shallower",
} as const;

export const CLOSING: Record<string, string> = { "<": ">", "{": "}" };

/** A token by a sticky pattern, which unlike `P.regexp` does not copy the rest of a long program. */
function token(pattern: RegExp, wanted: string): P.Parser<string> {
  const sticky = new RegExp(pattern, "iy");
  return P((text, at) => {
    sticky.lastIndex = at;
    const match = sticky.exec(text);
    return match ? P.makeSuccess(at + match[0].length, match[0]) : P.makeFailure(at, [wanted]);
  });
}

const gap = token(/[\s,]*(?:\/\/[^\r\n]*[\s,]*)*/, "gap");
const offset = P<number>((_, at) => P.makeSuccess(at, at));

/**
 * A node with its place in the text. `build` spells each node out, because one made by spreading takes three times
 * the memory, and a program may hold a million.
 */
function spanned<T, Node>(parser: P.Parser<T>, build: (value: T, span: Span) => Node): P.Parser<Node> {
  return P.seqMap(offset, parser, offset, gap, (start, value, end) => build(value, { start, end }));
}

function bracketed<T>(inside: P.Parser<T>): P.Parser<T> {
  return P.seq(gap, offset, token(/[<{]/, WANTED.open), gap).chain(([, openedAt, bracket]) =>
    inside.skip(gap).skip(P.string(CLOSING[bracket]).desc(WANTED.close + openedAt)),
  );
}

const initialsOf = (spelled: readonly string[]) => spelled.map((word) => word[0].toLowerCase());
const wordOrInitial = (spelled: readonly string[]) =>
  new RegExp(`${spelled.join("|")}|(?!loop)[${initialsOf(spelled).join("")}]`, "gi");

/** A word from `words`, in full or by its first letter. */
function oneOf<T extends string>(words: readonly T[], spelled: readonly string[], wanted: string): P.Parser<T> {
  const initials = initialsOf(spelled);
  return token(wordOrInitial(spelled), wanted).map((text) => words[initials.indexOf(text[0].toLowerCase())]);
}

/** Whether a text is directions with nothing between them, as in `RRUL`. Such a text is always a program. */
export function isRunOfDirections(text: string): boolean {
  return text.replace(wordOrInitial(DIRECTIONS), "") === "";
}

const direction = (wanted: string) => oneOf(DIRECTIONS, DIRECTIONS, wanted);
const colour = oneOf(COLOURS, Object.values(COLOUR_NAMES), WANTED.colour);
const passes = spanned(token(/-?\d+/, WANTED.passes), (digits, span) => ({ value: Number(digits), span }));

const plain = spanned(direction(WANTED.command), (to, span): LooseCommand => ({ kind: "action", direction: to, span }));
const call = spanned(token(/function/, WANTED.command), (_, span): LooseCommand => ({ kind: "call", span }));
const condition = spanned(
  P.seq(token(/cond/, WANTED.command), bracketed(colour), bracketed(direction(WANTED.direction))),
  ([, on, to], span): LooseCommand => ({ kind: "action", direction: to, colour: on, span }),
);

function commandsOf(loopBody: P.Parser<LooseCommand[]>): P.Parser<LooseCommand[]> {
  const loop = spanned(
    P.seq(token(/loop/, WANTED.command), bracketed(passes), bracketed(loopBody)),
    ([, count, body], span): LooseCommand => ({ kind: "loop", passes: count, body, span }),
  );
  return P.alt(plain, condition, loop, call).many();
}

// One level of nesting parses, to be refused by name; the grammar ends there so that no input can overflow the stack.
const commands = commandsOf(commandsOf(commandsOf(P.fail(WANTED.shallower))));

const withWord = spanned(token(/with/, WANTED.command), (_, span) => span);
const definition = P.seqMap(withWord, commands, (span, body) => ({ span, body }));

export const looseProgram: P.Parser<LooseProgram> = P.seqMap(gap, commands, definition.many(), (_, main, rest) => ({
  commands: main,
  definitions: rest,
}));
