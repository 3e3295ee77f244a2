import P from "parsimmon";
import { type Action, action, type Call, COLOUR_NAMES, COLOURS, DIRECTIONS, type Span } from "./ast.js";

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

function spanned<T extends object>(parser: P.Parser<T>): P.Parser<T & { span: Span }> {
  return P.seqMap(offset, parser, offset, gap, (start, node, end) => ({ ...node, span: { start, end } }));
}

function bracketed<T>(inside: P.Parser<T>): P.Parser<T> {
  return P.seq(gap, offset, token(/[<{]/, WANTED.open), gap).chain(([, openedAt, bracket]) =>
    inside.skip(gap).skip(P.string(CLOSING[bracket]).desc(WANTED.close + openedAt)),
  );
}

/** A word from `words`, in full or by its first letter. */
function oneOf<T extends string>(words: readonly T[], spelled: readonly string[], wanted: string): P.Parser<T> {
  const initials = spelled.map((word) => word[0].toLowerCase());
  const pattern = new RegExp(`${spelled.join("|")}|(?!loop)[${initials.join("")}]`);
  return token(pattern, wanted).map((text) => words[initials.indexOf(text[0].toLowerCase())]);
}

const direction = (wanted: string) => oneOf(DIRECTIONS, DIRECTIONS, wanted);
const colour = oneOf(COLOURS, Object.values(COLOUR_NAMES), WANTED.colour);
const passes = spanned(token(/-?\d+/, WANTED.passes).map((digits) => ({ value: Number(digits) })));

const plain = direction(WANTED.command).map((heading) => action(heading));
const call = token(/function/, WANTED.command).result<Call>({ kind: "call" });
const condition = P.seqMap(
  token(/cond/, WANTED.command),
  bracketed(colour),
  bracketed(direction(WANTED.direction)),
  (_, tint, heading) => action(heading, tint),
);

function commandsOf(loopBody: P.Parser<LooseCommand[]>): P.Parser<LooseCommand[]> {
  const loop = P.seqMap(
    token(/loop/, WANTED.command),
    bracketed(passes),
    bracketed(loopBody),
    (_, count, body): LooseLoop => ({ kind: "loop", passes: count, body }),
  );
  return spanned(P.alt<Action | Call | LooseLoop>(plain, condition, loop, call)).many();
}

// One level of nesting parses, to be refused by name; the grammar ends there so that no input can overflow the stack.
const commands = commandsOf(commandsOf(commandsOf(P.fail(WANTED.shallower))));

const definition = P.seqMap(spanned(token(/with/, WANTED.command).result({})), commands, ({ span }, body) => ({
  span,
  body,
}));

export const looseProgram: P.Parser<LooseProgram> = P.seqMap(gap, commands, definition.many(), (_, main, rest) => ({
  commands: main,
  definitions: rest,
}));
