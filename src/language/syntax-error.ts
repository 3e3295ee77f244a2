import { refuseIn } from "../base/source.js";
import { didYouMean } from "../base/spelling.js";
import { quoted } from "../base/text.js";
import { COLOUR_NAMES, DIRECTIONS, MAX_PASSES } from "./ast.js";
import { CLOSING, WANTED } from "./grammar.js";

export const KEYWORDS = [...DIRECTIONS, "Cond", "Loop", "Function", "with"];
export const NESTED_LOOP = "A loop cannot stand inside a loop: nested loops are not allowed.";

const EXPECTATIONS: readonly { wanted: string; fits: string; words: readonly string[] }[] = [
  { wanted: WANTED.colour, fits: "a colour (p, o, y or g)", words: Object.values(COLOUR_NAMES) },
  { wanted: WANTED.direction, fits: "a direction (Up, Down, Left or Right)", words: DIRECTIONS },
  { wanted: WANTED.passes, fits: `a number from 0 to ${MAX_PASSES}`, words: [] },
  { wanted: WANTED.open, fits: "< or {, as in Cond<p><Up> and Loop<2><Right Up>", words: [] },
  { wanted: WANTED.command, fits: "a command such as Up, Down, Left, Right or Cond", words: KEYWORDS },
];

/**
 * The word that `at` lies in. `Rihgt` fails at its second letter, because R alone is a direction, but the player
 * should hear about the whole word. In `RightDwon` the capital shows where that word begins.
 */
function wordAround(source: string, at: number): { start: number; word: string } | undefined {
  const tail = /^\p{L}+/u.exec(source.slice(at, at + 40))?.[0];
  if (!tail) return undefined;
  const before = source.slice(Math.max(0, at - 12), at);
  const touching = /^\p{Lu}/u.test(tail) ? /\p{Lu}*$/u : /\p{Lu}?\p{Ll}*$/u;
  const head = touching.exec(before)?.[0] ?? "";
  return { start: at - head.length, word: head + tail };
}

/** The innermost bracket still open at the end of the text. */
function lastUnclosed(source: string): number | undefined {
  const open: number[] = [];
  for (const { 0: mark, index } of source.matchAll(/\/\/[^\r\n]*|[<>{}]/g)) {
    if (mark in CLOSING) open.push(index);
    else if (mark.length === 1) open.pop();
  }
  return open.at(-1);
}

/** Turns the parser's furthest failure into words for a player. */
export function refuseSyntax(source: string, at: number, wanted: readonly string[]): never {
  if (wanted.includes(WANTED.shallower)) {
    refuseIn(source, source.slice(0, at).toLowerCase().lastIndexOf("loop"), "nested-loop", NESTED_LOOP);
  }
  const found = at < source.length ? String.fromCodePoint(source.codePointAt(at) ?? 0) : "";
  const closeWanted = wanted.find((name) => name.startsWith(WANTED.close));
  const openedAt = closeWanted ? Number(closeWanted.slice(WANTED.close.length)) : lastUnclosed(source);
  const closer = openedAt === undefined ? "" : CLOSING[source[openedAt]];

  if (openedAt !== undefined && closeWanted && /[>}]/.test(found)) {
    refuseIn(source, at, "syntax", `Expected ${closer} here: a bracket closes in the style it opened in.`);
  }
  const leftOpen = !found || (closeWanted && /^(?:with|[<{])/i.test(source.slice(at, at + 4)));
  if (openedAt !== undefined && leftOpen) {
    refuseIn(source, openedAt, "unclosed-bracket", `This ${source[openedAt]} is never closed: expected ${closer}.`);
  }

  const typo = wordAround(source, at);
  const expectation = EXPECTATIONS.find((each) => wanted.includes(each.wanted));
  if (!expectation && openedAt !== undefined) return refuseInsideBracket(source, at, openedAt, typo);
  const { fits, words } = expectation ?? EXPECTATIONS[EXPECTATIONS.length - 1];
  if (typo && words.length > 0 && !KEYWORDS.includes(typo.word)) {
    const message = `Unknown word ${quoted(typo.word)}.${didYouMean(typo.word, words)} Expected ${fits}.`;
    refuseIn(source, typo.start, "syntax", message);
  }
  return refuseIn(
    source,
    at,
    "syntax",
    `Expected ${fits}, but ${found ? `found ${quoted(typo?.word ?? found)}` : "the program ends"}.`,
  );
}

/** Only a closing bracket would fit: either the word in the bracket goes on (`Cond<purple>`), or it was left open. */
function refuseInsideBracket(source: string, at: number, openedAt: number, typo?: { start: number }): never {
  const closer = CLOSING[source[openedAt]];
  if (typo && /\p{L}/u.test(source[at - 1])) {
    const { 0: word, index } = /\p{L}+/u.exec(source.slice(openedAt)) as RegExpExecArray;
    const { fits, words } =
      EXPECTATIONS[/cond[\s,]*$/i.test(source.slice(Math.max(0, openedAt - 40), openedAt)) ? 0 : 1];
    const message = `Unknown word ${quoted(word)}.${didYouMean(word, words)} Expected ${fits}.`;
    refuseIn(source, openedAt + index, "syntax", message);
  }
  if (source.slice(at).split(/[<{]/, 1)[0].includes(closer)) {
    refuseIn(source, at, "syntax", `Expected ${closer} here: this bracket holds one thing only.`);
  }
  return refuseIn(
    source,
    openedAt,
    "unclosed-bracket",
    `This ${source[openedAt]} is never closed: expected ${closer}.`,
  );
}
