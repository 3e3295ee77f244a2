import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Message } from "../shell/command.js";
import { colourCode } from "./draw/syntax.js";
import { TONES } from "./draw/theme.js";
import { clamp, type Layout } from "./layout.js";
import type { Log } from "./view.js";

const MESSAGES_KEPT = 200;
const LONGEST_SHOWN = 50_000;

const drawn = new WeakMap<Message, { width: number; fresh: string[]; old: string[] }>();

function wrapIndented(line: string, width: number): string[] {
  const indent = /^ {0,4}/.exec(line)?.[0] ?? "";
  return wrapAnsi(line, width - indent.length, { hard: true })
    .split("\n")
    .map((part) => indent + part);
}

export function wrap(text: string, width: number): string[] {
  // A line that fits keeps its spaces, which line up tables and carets.
  return text.split("\n").flatMap((line) => (stringWidth(line) <= width ? line : wrapIndented(line, width)));
}

/** A message as it is drawn while it is the latest reply, and dimmed for afterwards. */
function linesOf(message: Message, width: number): { fresh: string[]; old: string[] } {
  const known = drawn.get(message);
  if (known?.width === width) return known;
  const { tone, text } = message;
  const shown =
    text.length > LONGEST_SHOWN
      ? `${text.slice(0, LONGEST_SHOWN)} … (too long to show; --plain prints it whole)`
      : text;
  const lines = wrap(shown, width);
  const both = { width, fresh: lines.map(tone === "code" ? colourCode : TONES[tone]), old: lines.map(TONES.quiet) };
  drawn.set(message, both);
  return both;
}

export function logged(log: Log, messages: readonly Message[]): Log {
  return { messages: [...log.messages, ...messages].slice(-MESSAGES_KEPT), fresh: messages.length };
}

/** The lines in view: the newest, except that a reply too long to fit is read from its beginning. */
export function logWindow(
  { messages, fresh, top }: Log,
  { columns, logRows }: Layout,
): { lines: string[]; top: number; more: boolean } {
  const blocks = messages.map(
    (message, index) => linesOf(message, columns - 2)[index < messages.length - fresh ? "old" : "fresh"],
  );
  const all = blocks.flat();
  const replyTop = blocks.slice(0, blocks.length - fresh).flat().length;
  const first = clamp(top ?? replyTop, 0, all.length - logRows);
  return { lines: all.slice(first, first + logRows), top: first, more: first + logRows < all.length };
}
