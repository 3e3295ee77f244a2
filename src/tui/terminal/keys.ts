import { DIRECTIONS } from "../../language/ast.js";

/** A key by name (`up`, `ctrl-a`, `shift-left`), typed text, a paste, or the mouse at a cell counted from 0. */
export type Input =
  | { readonly type: "key"; readonly name: string }
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "paste"; readonly text: string }
  | MouseInput;

export interface MouseInput {
  readonly type: "mouse";
  readonly action: "press" | "drag" | "move" | "release" | "wheel-up" | "wheel-down";
  readonly button: "left" | "other";
  readonly x: number;
  readonly y: number;
}

/** The key's name or the one character typed, for looking up what it is bound to; empty for anything else. */
export function keyOf(input: Input): string {
  if (input.type === "text") return input.text.length === 1 ? input.text : "";
  return input.type === "key" ? input.name : "";
}

const ESC = "\x1b";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** The Esc key and the start of a sequence are the same byte; only silence after it tells them apart. */
const ESCAPE_WAIT_MS = 40;
const SEQUENCE_WAIT_MS = 1000;

const CONTROL_KEYS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\x7f": "backspace",
  "\b": "backspace",
};
const LETTER_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Z: "shift-tab",
};
const NUMBERED_KEYS: Record<string, string> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
const RXVT_SHIFTED: Record<string, string> = { a: "shift-up", b: "shift-down", c: "shift-right", d: "shift-left" };

function mouseReport(code: number, column: number, row: number, released: boolean): MouseInput {
  const held = (code & 3) !== 3;
  const motion = held ? "drag" : "move";
  const click = released || !held ? "release" : "press";
  const wheel = code & 1 ? "wheel-down" : "wheel-up";
  const action = code & 64 ? wheel : code & 32 ? motion : click;
  return { type: "mouse", action, button: (code & 3) === 0 ? "left" : "other", x: column - 1, y: row - 1 };
}

/** A control sequence, given what stands between `ESC [` and its final character. Unknown ones mean nothing. */
function sequence(parameters: string, final: string): Input | undefined {
  const numbers = parameters.replace("<", "").split(";").map(Number);
  if (parameters.startsWith("<"))
    return numbers.length === 3 ? mouseReport(numbers[0], numbers[1], numbers[2], final === "m") : undefined;
  const name = final === "~" ? NUMBERED_KEYS[numbers[0]] : (LETTER_KEYS[final] ?? RXVT_SHIFTED[final]);
  const held = (numbers[1] || 1) - 1;
  return name
    ? { type: "key", name: `${held & 4 ? "ctrl-" : ""}${held & 2 ? "alt-" : ""}${held & 1 ? "shift-" : ""}${name}` }
    : undefined;
}

/** The input at the front of `text` and its length; a length of 0 asks for more text. */
function decodeOne(text: string): [Input | undefined, number] {
  const [first] = text;
  if (first in CONTROL_KEYS) return [{ type: "key", name: CONTROL_KEYS[first] }, text.startsWith("\r\n") ? 2 : 1];
  if (first !== ESC && first < " ")
    return [{ type: "key", name: `ctrl-${String.fromCharCode(first.charCodeAt(0) + 96)}` }, 1];
  if (first !== ESC) return [/\p{Cc}/u.test(first) ? undefined : { type: "text", text: first }, first.length];

  if (text.startsWith(PASTE_START)) {
    const end = text.indexOf(PASTE_END);
    return end < 0
      ? [undefined, 0]
      : [{ type: "paste", text: text.slice(PASTE_START.length, end) }, end + PASTE_END.length];
  }
  const rest = text.slice(1, 64);
  // Terminals without SGR mouse reports send three raw characters.
  if (rest.startsWith("[M")) {
    const [code, column, row] = [2, 3, 4].map((at) => rest.charCodeAt(at) - 32);
    return rest.length < 5 ? [undefined, 0] : [mouseReport(code, column, row, false), 6];
  }
  // The Linux console's function keys.
  if (/^\[\[[A-E]/.test(rest)) return [undefined, 4];
  if (/^(?:[[O][0-?]*|\[\[)?$/.test(rest) && rest.length < 63) return [undefined, 0];
  const match = /^[[O]([0-?]*)([@-~$])/.exec(rest);
  if (match) return [sequence(match[1], match[2]), 1 + match[0].length];
  if (/^[bf\x7f]/.test(rest)) return [{ type: "key", name: `alt-${CONTROL_KEYS[rest[0]] ?? rest[0]}` }, 2];
  return [{ type: "key", name: "escape" }, 1];
}

/**
 * Turns what a terminal sends into inputs, however it is cut into chunks. Ink's own hook is not used: it joins
 * quick key presses, cannot tell Backspace from Delete, and passes mouse reports on as text.
 */
export class KeyDecoder {
  private pending = "";
  private timer?: NodeJS.Timeout;

  constructor(private readonly emit: (input: Input) => void) {}

  feed(chunk: string): void {
    clearTimeout(this.timer);
    this.pending += chunk;
    while (this.pending) {
      const [input, length] = decodeOne(this.pending);
      if (length === 0) break;
      this.pending = this.pending.slice(length);
      if (input) this.emit(input);
    }
    const wait = this.pending === ESC ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
    if (this.pending) this.timer = setTimeout(() => this.giveUp(), wait).unref();
  }

  private giveUp(): void {
    const { pending } = this;
    this.pending = "";
    if (pending === ESC) this.emit({ type: "key", name: "escape" });
    else if (pending.startsWith(PASTE_START)) this.emit({ type: "paste", text: pending.slice(PASTE_START.length) });
  }
}

/** The heading of an arrow key, with `prefix` for a key held with it; -1 for any other input. */
export function headingOf(input: Input, prefix = ""): number {
  return DIRECTIONS.findIndex((direction) => prefix + direction.toLowerCase() === keyOf(input));
}
