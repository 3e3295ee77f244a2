import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../../src/base/problem.js";
import { Random } from "../../src/base/random.js";
import { format, parse } from "../../src/index.js";
import { action, functionsOf } from "../../src/language/ast.js";
import { parseOpenProgram, parseProgram } from "../../src/language/parse.js";
import { formatHead } from "../../src/language/print.js";
import { TOOLS } from "../../src/language/toolbox.js";
import { openPrograms, programs } from "../support/arbitraries.js";

/** Changes one match of a pattern. */
const once = (pattern, change) => (text, random) => {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { 0: found, index } = random.pick(matches);
  return text.slice(0, index) + change(found, random) + text.slice(index + found.length);
};
const swapping = (table) => (text) => text.replace(/\w+|./g, (piece) => table[piece] ?? piece);
const atRandom = (change) => (word, random) => change(word, 1 + random.below(word.length - 2));
const LONG_WORD = /\b(?:Right|Left|Down|Loop|Cond|Function|with|Until|Else)\b/g;

const SLIPS_IN_ANY_PROGRAM = [
  once(
    LONG_WORD,
    atRandom((word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2)),
  ),
  once(
    LONG_WORD,
    atRandom((word, at) => word.slice(0, at) + word.slice(at + 1)),
  ),
  once(
    LONG_WORD,
    atRandom((word, at) => word.slice(0, at + 1) + word.slice(at)),
  ),
  once(/ /g, (_, random) => random.pick(["; ", " -> ", " + ", " then ", " and ", ". "])),
  once(/\b(?:Up|Down|Left|Right)\b/g, (word, random) => `${random.pick(["go", "move"])} ${word.toLowerCase()}`),
  once(/[ -~]/g, (character, random) => character + random.pick("\u200b\u00ad\u2060")),
  once(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  once(/[opi]/g, (letter) => ({ o: "\u03bf", p: "\u0440", i: "\u0456" })[letter]),
  swapping({ "<": "(", ">": ")" }),
  swapping({ "<": "[", ">": "]" }),
  swapping({ Up: "↑", Down: "↓", Left: "←", Right: "→" }),
  swapping({ Up: "north", Down: "south", Left: "west", Right: "east" }),
  swapping({ 2: "two", 3: "three", Loop: "repeat" }),
  (text) => `${text}.`,
  (text) => `"${text}"`,
];

/** The added ones would leave an open program with more than one reading. */
const SLIPS = [
  ...SLIPS_IN_ANY_PROGRAM,
  once(/[<>]/g, () => ""),
  once(/>/g, (_, random) => random.pick([">>", "}", ")"])),
  (text) => text.replace(/Cond<p><(\w+)>/g, "if pink $1"),
  (text) => text.replace(/Loop<(\d)><(\w+ \w+)>/g, "repeat $1 times: $2;"),
];

test("a program with up to three slips is mostly suggested back, and never as another program", () => {
  const tally = { refused: 0, mended: 0 };
  fc.assert(
    fc.property(programs, fc.noBias(fc.integer()), (program, seed) => {
      const random = new Random(seed);
      let text = format(program);
      for (let left = 1 + random.below(3); left > 0; left--) text = random.pick(SLIPS)(text, random);
      const { error } = parse(text);
      if (!error || !format(program)) return;
      tally.refused++;
      if (error.suggestion === undefined) return;
      expect(error.suggestion, text).toBe(format(program));
      tally.mended++;
    }),
    { numRuns: 2000 },
  );
  expect(tally.mended / tally.refused).toBeGreaterThan(0.9);
});

test("a valid program is never given a suggestion", () => {
  fc.assert(fc.property(programs, (program) => parse(format(program)).error === undefined));
});

test("whatever is typed, a suggestion parses in the same context and keeps every direction and count", () => {
  const words = "Right up left Dwon ↑ Loop repeat 2 3 times Cond if pink p Function with then go < > < > ( ) , ; . \n";
  const texts = fc.array(fc.noBias(fc.constantFrom(...words.split(" "), "// a\n")), { maxLength: 9 });
  const contexts = fc.constantFrom({}, { colours: false }, { functionBody: [action("Up")] });
  const essence = (text) =>
    text
      .toLowerCase()
      .replaceAll("dwon", "down")
      .replaceAll("↑", "up")
      .match(/right|up|left|down|\d|\/\/ a/g)
      ?.sort();
  fc.assert(
    fc.property(texts, contexts, (typed, context) => {
      const text = typed.join(" ");
      const suggestion = attempt(() => parseProgram(text, context)).error?.suggestion;
      if (suggestion === undefined) return;
      expect(attempt(() => parseProgram(suggestion, context)).error).toBeUndefined();
      const writesOutCounts = context.colours === false && /\d/.test(text) && !/\d/.test(suggestion);
      if (!writesOutCounts) expect(essence(suggestion)).toEqual(essence(text));
    }),
    { numRuns: 10_000 },
  );
});

const openError = (text, toolbox = TOOLS) => attempt(() => parseOpenProgram(text, toolbox)).error;

/** A line for each command, and one for each bracket that closes a block. */
function indented(program) {
  const block = (head, body) => [`${head}<`, ...linesOf(body).map((line) => `  ${line}`), ">"];
  const linesOf = (commands) =>
    commands.flatMap((each) => [
      ...(each.body ? block(formatHead(each), each.body) : [formatHead(each)]),
      ...(each.otherwise ? block("Else", each.otherwise) : []),
    ]);
  return [...linesOf(program.commands), "with", ...functionsOf(program).flatMap(({ name, body }) => block(name, body))];
}

test("an open program with a slip is mostly suggested back, and never as another program", () => {
  const tally = { refused: 0, mended: 0 };
  fc.assert(
    fc.property(openPrograms(), fc.noBias(fc.integer()), (program, seed) => {
      const random = new Random(seed);
      const text = random.pick(SLIPS_IN_ANY_PROGRAM)(format(program), random);
      const error = openError(text);
      if (error) tally.refused++;
      if (error?.suggestion === undefined) return;
      expect(error.suggestion, text).toBe(format(program));
      tally.mended++;
    }),
    { numRuns: 500 },
  );
  expect(tally.mended / tally.refused).toBeGreaterThan(0.9);
});

test("indentation shows where any missing closing brackets belong", () => {
  fc.assert(
    fc.property(openPrograms(), fc.noBias(fc.integer()), (program, seed) => {
      const random = new Random(seed);
      const text = indented(program)
        .filter((line) => line.trim() !== ">" || random.below(2))
        .join("\n");
      const mended = openError(text) ? openError(text).suggestion : text;
      expect(format(parseOpenProgram(mended, TOOLS)), text).toBe(format(program));
    }),
    { numRuns: 200 },
  );
});

test("whatever is typed in an open puzzle, a suggestion parses with that toolbox and keeps every direction", () => {
  const words = "Right up left Loop 2 12 times Cond if else until forever pink t F1 F2 with then < > < > ( ) , : \n";
  const texts = fc.array(fc.noBias(fc.constantFrom(...words.split(" "), "\n  ", "// a\n")), { maxLength: 9 });
  const essence = (text) => new Set(text.toLowerCase().match(/right|up|left|\/\/ a/g));
  fc.assert(
    fc.property(texts, fc.subarray([...TOOLS]), (typed, toolbox) => {
      const text = typed.join(" ");
      const suggestion = openError(text, toolbox)?.suggestion;
      if (suggestion === undefined) return;
      expect(openError(suggestion, toolbox)).toBeUndefined();
      expect(essence(suggestion)).toEqual(essence(text));
    }),
    { numRuns: 5000 },
  );
});
