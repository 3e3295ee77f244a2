import P from "parsimmon";
import {
  type Action,
  type Call,
  COLOUR_NAMES,
  COLOURS,
  type Colour,
  DIRECTIONS,
  FUNCTION_NAMES,
  type FunctionName,
  MAX_DEPTH,
  type Span,
} from "./ast.js";

// The grammar is looser than the language: a loop may hold any commands and any count. That lets check.ts
// give each broken rule a message of its own, where a strict grammar could only say "expected >".

export interface LooseLoop {
  readonly kind: "loop";
  readonly passes: { readonly value: number; readonly span: Span };
  readonly body: readonly LooseCommand[];
}
export interface LooseUntil {
  readonly kind: "until";
  readonly colour: Colour | "t";
  readonly body: readonly LooseCommand[];
}
export interface LooseIf {
  readonly kind: "if";
  readonly colour: Colour;
  readonly body: readonly LooseCommand[];
  readonly otherwise?: readonly LooseCommand[];
}
export type LooseCommand = (Action | Call | LooseLoop | LooseUntil | LooseIf) & { readonly span: Span };

export interface LooseFunction {
  readonly name: FunctionName;
  readonly body: readonly LooseCommand[];
  readonly span: Span;
}

/** A `with` and what follows it: a bare body or, in an open puzzle, named functions. */
export interface LooseDefinition {
  readonly body: readonly LooseCommand[];
  readonly named?: readonly LooseFunction[];
  readonly span: Span;
}

export interface LooseProgram {
  readonly commands: readonly LooseCommand[];
  readonly definitions: readonly LooseDefinition[];
}

/** What the parser can say it wanted. A closing bracket is `CLOSE` and the offset of its opening one. */
export const WANTED = {
  command: "command",
  direction: "direction",
  colour: "colour",
  colourOrTarget: "colour or target",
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

type Commands = P.Parser<LooseCommand[]>;

const loopOf = (inner: Commands) =>
  spanned(
    P.seq(token(/loop/, WANTED.command), bracketed(passes), bracketed(inner)),
    ([, count, body], span): LooseCommand => ({ kind: "loop", passes: count, body, span }),
  );

const ENDS = [...COLOURS, "t"] as const;
const colourOrTarget = oneOf(ENDS, [...Object.values(COLOUR_NAMES), "target"], WANTED.colourOrTarget);

const untilOf = (inner: Commands) =>
  spanned(
    P.seq(token(/until/, WANTED.command), bracketed(colourOrTarget), bracketed(inner)),
    ([, end, body], span): LooseCommand => ({ kind: "until", colour: end, body, span }),
  );

const elseWord = gap.then(token(/else/, WANTED.command));

const ifOf = (inner: Commands) =>
  spanned(
    P.seq(token(/if/, WANTED.command), bracketed(colour), bracketed(inner), elseWord.then(bracketed(inner)).atMost(1)),
    ([, on, body, [otherwise]], span): LooseCommand => ({ kind: "if", colour: on, body, otherwise, span }),
  );

const functionName = token(/f[1-3](?!\d)/, WANTED.command).map((text) => FUNCTION_NAMES[Number(text[1]) - 1]);
const namedCall = spanned(functionName, (name, span): LooseCommand => ({ kind: "call", name, span }));
const notUntil = token(/(?!until)/, WANTED.command);

/** The grammar ends at a depth, so that no input can overflow the stack. */
function nested(depth: number, commandAround: (inner: Commands) => P.Parser<LooseCommand>): Commands {
  return depth === 0 ? P.fail(WANTED.shallower) : commandAround(nested(depth - 1, commandAround)).many();
}

const withWord = spanned(token(/with/, WANTED.command), (_, span) => span);

function programOf(commands: Commands, afterWith: P.Parser<Omit<LooseDefinition, "span">>): P.Parser<LooseProgram> {
  const definition = P.seqMap(withWord, afterWith, (span, rest) => ({ span, ...rest }));
  return P.seqMap(gap, commands, definition.many(), (_, main, definitions) => ({ commands: main, definitions }));
}

const bare = (commands: Commands) => commands.map((body) => ({ body }));

// One level of nesting parses, to be refused by name.
const plainCommands = nested(3, (inner) => P.alt(plain, condition, loopOf(inner), call));

export const looseProgram = programOf(plainCommands, bare(plainCommands));

/** The same grammar with more words. On a plain map those are unknown words. It is built when it is first needed. */
export const looseOpenProgram = P.lazy(() => {
  const commands = nested(MAX_DEPTH + 1, (inner) =>
    P.alt(untilOf(inner), notUntil.then(plain), condition, loopOf(inner), ifOf(inner), call, namedCall),
  );
  const named = spanned(
    P.seq(functionName.or(token(/function/, WANTED.command).result(FUNCTION_NAMES[0])), bracketed(commands)),
    ([name, body], span): LooseFunction => ({ name, body, span }),
  );
  const allNamed = named.atLeast(1).map((functions) => ({ body: [], named: functions }));
  return programOf(commands, P.alt(allNamed, bare(commands)));
});
