import { editDistance } from "../../base/spelling.js";
import { COLOUR_NAMES, COLOURS, type Colour, DIRECTIONS, type Direction, type FunctionName } from "../ast.js";

/** What a word or a mark stands for. */
export type Meaning =
  | { readonly kind: "direction"; readonly direction: Direction }
  | { readonly kind: "colour"; readonly colour: Colour; readonly spelledOut: boolean }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "cond" | "if" | "loop" | "times" | "steps" | "call" | "with" | "define" | "open" | "close" }
  // The rest make sense only in an open puzzle.
  | { readonly kind: "name"; readonly name: FunctionName }
  | { readonly kind: "until" | "while" | "not" | "forever" | "reach" | "target" | "else" | "end" | "means" };

/** Reads a table whose keys list several spellings, parted by spaces. */
function bySpelling(rows: readonly (readonly [string, ...Meaning[]])[]): Map<string, readonly Meaning[]> {
  return new Map(rows.flatMap(([spellings, ...meanings]) => spellings.split(" ").map((each) => [each, meanings])));
}

const towards = (direction: Direction): Meaning => ({ kind: "direction", direction });
const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");

/** The words whose typos are put right too. */
const MAIN_WORDS = bySpelling([
  ...DIRECTIONS.map((direction) => [direction.toLowerCase(), towards(direction)] as const),
  ...COLOURS.map((colour) => [COLOUR_NAMES[colour], { kind: "colour", colour, spelledOut: true }] as const),
  ["cond condition", { kind: "cond" }],
  ["loop repeat", { kind: "loop" }],
  ["times", { kind: "times" }],
  ["function", { kind: "call" }],
  ["with", { kind: "with" }],
  ["until", { kind: "until" }],
  ["forever", { kind: "forever" }],
  ["target", { kind: "target" }],
  ["else otherwise", { kind: "else" }],
]);

const OTHER_WORDS = bySpelling([
  ["u north upward upwards uo", towards("Up")],
  ["r east rite rightwards", towards("Right")],
  ["d south downward downwards dn", towards("Down")],
  ["l west leftwards", towards("Left")],
  ...COLOURS.map((colour) => [colour, { kind: "colour", colour, spelledOut: false }] as const),
  ...COLOURS.map(
    (colour) => [`cond${colour}`, { kind: "cond" }, { kind: "colour", colour, spelledOut: false }] as const,
  ),
  ...NUMBERS.map((word, value) => [word, { kind: "number", value }] as const),
  ["twice", { kind: "number", value: 2 }, { kind: "times" }],
  ["thrice", { kind: "number", value: 3 }, { kind: "times" }],
  ["if when", { kind: "if" }],
  ["for rep", { kind: "loop" }],
  ["x time", { kind: "times" }],
  ["func fn", { kind: "call" }],
  ["def define", { kind: "define" }],
  ["step steps tiles squares spaces", { kind: "steps" }],
  ["till til", { kind: "until" }],
  ["while", { kind: "while" }],
  ["not isn't", { kind: "not" }],
  ["always true ever", { kind: "forever" }],
  ["reach reaches hit hits get gets", { kind: "reach" }],
  ["t goal finish", { kind: "target" }],
  ["elif elseif", { kind: "else" }, { kind: "if" }],
  ["end endif", { kind: "end" }],
]);

export const MARKS = bySpelling([
  ["↑ ⬆ ⇑ ⇧ ▲ △ ⭡ 🡑 🡱 🔼 👆 ☝", towards("Up")],
  ["→ ➡ ⇒ ⇨ ▶ ► ▷ ⭢ 🡒 🡲 ⮕ ➔ ➜ ⟶ 👉", towards("Right")],
  ["↓ ⬇ ⇓ ⇩ ▼ ▽ ⭣ 🡓 🡳 🔽 👇", towards("Down")],
  ["← ⬅ ⇐ ⇦ ◀ ◄ ◁ ⭠ 🡐 🡰 ⟵ 👈", towards("Left")],
  ["< { ( [", { kind: "open" }],
  ["> } ) ]", { kind: "close" }],
  ["* ×", { kind: "times" }],
]);

/** English words that are one slip away from a word of the language, and were more likely meant as they stand. */
const NOT_TYPOS = new Set("dawn drown let lest lift loft wish width wit fiction fraction own ink range".split(" "));

const TOUCHING = /up|down|left|right|function|cond|loop|with|[udlr]/g;
const CAPITALISED_PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

function exactly(word: string): readonly Meaning[] | undefined {
  return MAIN_WORDS.get(word) ?? OTHER_WORDS.get(word);
}

/** Words that touch, as the grammar allows: `RRDD`, `rightup`. */
function touching(word: string): readonly Meaning[] | undefined {
  const parts = word.match(TOUCHING) ?? [];
  return parts.join("") === word ? parts.flatMap((part) => exactly(part) ?? []) : undefined;
}

function isTypoOf(typed: string, word: string): boolean {
  const allowed = word.length > 5 ? 2 : 1;
  if (Math.abs(typed.length - word.length) > allowed) return false;
  if (typed === word[1] + word[0] + word.slice(2)) return true;
  if (typed.length > 2 && typed === word.slice(1)) return true;
  // A new first letter mostly makes another word (night, town), and so does any new letter in a word of two (us).
  return typed[0] === word[0] && typed.length > 2 && editDistance(typed, word) <= allowed;
}

const MAIN_SPELLINGS = [...MAIN_WORDS.keys()];

function mistyped(typed: string): readonly Meaning[] | undefined {
  if (NOT_TYPOS.has(typed)) return undefined;
  const near = MAIN_SPELLINGS.filter((word) => isTypoOf(typed, word));
  return near.length === 1 ? MAIN_WORDS.get(near[0]) : undefined;
}

/** What a run of letters stands for, if that is clear. */
export function meaningsOf(letters: string): readonly Meaning[] | undefined {
  const word = letters.toLowerCase();
  const known = exactly(word) ?? touching(word);
  if (known) return known;
  // Capitals come before typos, so that the U of `RihgtU` is not taken for a slip of the finger.
  if (word.includes("'")) return undefined;
  const parts = letters.match(CAPITALISED_PART) ?? [];
  const meanings = parts.length > 1 ? parts.map(meaningsOf) : [undefined];
  return meanings.every((each) => each !== undefined) ? meanings.flat() : mistyped(word);
}
