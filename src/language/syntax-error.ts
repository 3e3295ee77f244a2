import { didYouMean } from "../base/spelling.js";
import { listed, quoted } from "../base/text.js";
import { COLOUR_NAMES, DIRECTIONS, MAX_PASSES } from "./ast.js";
import { describeInvisible, describeLookAlike } from "./characters.js";
import { actionsAmong, CONSTRUCTS, type Construct, EXAMPLES } from "./constructs.js";
import { CLOSING, WANTED } from "./grammar.js";
import { type Diagnosis, Mistake } from "./mistake.js";

export const KEYWORDS = [...DIRECTIONS, "Cond", "Loop", "Function", "with"];
export const NESTED_LOOP = "A loop cannot go inside a loop (no nested loops). Put one after the other.";

/** Something that the parser can want, in a player's words. */
interface Expectation extends Pick<Diagnosis, "advice" | "example"> {
  readonly wanted: string;
  readonly fits: string;
  /** What a typo may have been meant as. */
  readonly words: readonly string[];
}

const FOUR_DIRECTIONS = EXAMPLES.sequence.split(" ");

function offerCommands(taught: readonly Construct[]): string {
  const others = CONSTRUCTS.filter((each) => each !== "sequence" && taught.includes(each));
  const examples = others.map((each) => (each === "function" ? "Function" : EXAMPLES[each]));
  return `Try ${listed([...FOUR_DIRECTIONS, ...examples])}.`;
}

const COLOUR: Expectation = {
  wanted: WANTED.colour,
  fits: "a colour",
  words: Object.values(COLOUR_NAMES),
  advice: () => `Pick a colour (p, o, y or g), as in ${EXAMPLES.condition}.`,
};
const DIRECTION: Expectation = {
  wanted: WANTED.direction,
  fits: "a direction",
  words: DIRECTIONS,
  advice: () => `Pick a direction: ${listed(FOUR_DIRECTIONS)}.`,
};
const PASSES: Expectation = {
  wanted: WANTED.passes,
  fits: `a number from 0 to ${MAX_PASSES}`,
  words: [],
  example: EXAMPLES.loop,
};
const COMMAND: Expectation = { wanted: WANTED.command, fits: "a command", words: KEYWORDS, advice: offerCommands };
const ACTION: Expectation = { ...COMMAND, advice: (taught) => offerCommands(actionsAmong(taught)) };

/** An opening bracket. Its example is of the command that the player has begun, so it is apt in any world. */
function openingAfter(before: string): Expectation {
  const text = before.toLowerCase();
  const example = text.lastIndexOf("loop") > text.lastIndexOf("cond") ? EXAMPLES.loop : EXAMPLES.condition;
  return { wanted: WANTED.open, fits: "< or {", words: [], example };
}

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

function unknownWord(offset: number, word: string, { words, advice }: Expectation): Diagnosis {
  return { code: "syntax", offset, says: `Unknown word ${quoted(word)}.`, nearWord: didYouMean(word, words), advice };
}

function neverClosed(source: string, offset: number): Diagnosis {
  const says = `This ${source[offset]} is never closed. Add a ${CLOSING[source[offset]]} to close it.`;
  return { code: "unclosed-bracket", offset, says };
}

/** Only a closing bracket would fit: either the word in the bracket goes on (`Cond<purple>`), or it was left open. */
function diagnoseInsideBracket(source: string, at: number, openedAt: number, inWord: boolean): Diagnosis {
  const closer = CLOSING[source[openedAt]];
  if (inWord && /\p{L}/u.test(source[at - 1])) {
    const { 0: word, index } = /\p{L}+/u.exec(source.slice(openedAt)) as RegExpExecArray;
    const followsCond = /cond[\s,]*$/i.test(source.slice(Math.max(0, openedAt - 40), openedAt));
    return unknownWord(openedAt + index, word, followsCond ? COLOUR : DIRECTION);
  }
  if (source.slice(at).split(/[<{]/, 1)[0].includes(closer)) {
    return { code: "syntax", offset: at, says: `This bracket holds one thing only. Close it here with ${closer}.` };
  }
  return neverClosed(source, openedAt);
}

function diagnose(source: string, at: number, wanted: readonly string[]): Diagnosis {
  if (wanted.includes(WANTED.shallower)) {
    return { code: "nested-loop", offset: source.slice(0, at).toLowerCase().lastIndexOf("loop"), says: NESTED_LOOP };
  }
  const found = at < source.length ? String.fromCodePoint(source.codePointAt(at) ?? 0) : "";
  const closeWanted = wanted.find((name) => name.startsWith(WANTED.close));
  const openedAt = closeWanted ? Number(closeWanted.slice(WANTED.close.length)) : lastUnclosed(source);

  if (openedAt !== undefined && closeWanted && /[>}]/.test(found)) {
    const says = `Use ${CLOSING[source[openedAt]]} here: a bracket closes in the style it opened in.`;
    return { code: "syntax", offset: at, says };
  }
  const leftOpen = !found || (closeWanted && /^(?:with|[<{])/i.test(source.slice(at, at + 4)));
  if (openedAt !== undefined && leftOpen) return neverClosed(source, openedAt);

  const typo = wordAround(source, at);
  const expectations = [COLOUR, DIRECTION, PASSES, openingAfter(source.slice(0, at)), closeWanted ? ACTION : COMMAND];
  const named = expectations.find((each) => wanted.includes(each.wanted));
  if (!named && openedAt !== undefined) return diagnoseInsideBracket(source, at, openedAt, typo !== undefined);
  const expectation = named ?? COMMAND;
  if (typo && expectation.words.length > 0 && !KEYWORDS.includes(typo.word)) {
    return unknownWord(typo.start, typo.word, expectation);
  }
  const instead = found ? `found ${quoted(typo?.word ?? found)}` : "the program ends";
  const says = `Expected ${expectation.fits} here, but ${instead}.`;
  return { code: "syntax", offset: at, says, advice: expectation.advice, example: expectation.example };
}

/** Turns the parser's furthest failure into words for a player. */
export function refuseSyntax(source: string, at: number, wanted: readonly string[]): never {
  const diagnosis = diagnose(source, at, wanted);
  const { code, offset, says } = diagnosis;
  const rest = source.slice(at, at + 40);
  const advice = () => "Delete this part and type it again.";
  const invisible = describeInvisible(rest);
  if (invisible) throw new Mistake({ code, offset, says: invisible, advice });
  const lookAlike = describeLookAlike(rest);
  throw new Mistake(lookAlike ? { ...diagnosis, says: `${says} ${lookAlike}` } : diagnosis);
}
