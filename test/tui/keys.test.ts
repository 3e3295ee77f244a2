import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KeyDecoder } from "../../src/tui/terminal/keys.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function decode(...chunks) {
  const seen = [];
  const decoder = new KeyDecoder((input) =>
    seen.push(input.name ?? input.text ?? `${input.action} ${input.x},${input.y}`),
  );
  for (const chunk of chunks) decoder.feed(chunk);
  vi.runAllTimers();
  return seen;
}

const CASES = [
  ["a\rb\x7f\x7f", ["a", "enter", "b", "backspace", "backspace"]],
  ["\x1b[3~\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", ["delete", "up", "down", "shift-right", "ctrl-left"]],
  ["\x1b[1;5P\x1b[[A\x1b[99~x", ["x"]],
  [
    "\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<35;1;1M\x1b[<65;1;1M",
    ["press 4,2", "drag 5,2", "release 5,2", "move 0,0", "wheel-down 0,0"],
  ],
  ["\x1b[M !!", ["press 0,0"]],
  ["\x1b[200~a\r\x1b[Ab\x1b[201~\x03", ["a\r\x1b[Ab", "ctrl-c"]],
  ["\x1b\x1b[A\x1b", ["escape", "up", "escape"]],
];

test.each(CASES)("%j, however it is cut up", (sent, expected) => {
  for (let cut = 0; cut < sent.length; cut++) expect(decode(sent.slice(0, cut), sent.slice(cut))).toEqual(expected);
});

test("nothing that a terminal can send is typed as a control code", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."\x1b[O<;1Mm~a\x9b\0") }), (sent) => {
      expect(decode(sent).join("")).not.toMatch(/\p{Cc}/u);
    }),
  );
});
