import { GAP, type Token } from "./tokens.js";

type Kind = Token["kind"];

/** A place in a list of tokens. */
export class Cursor {
  at = 0;
  private balances?: Int32Array;

  constructor(private readonly tokens: readonly Token[]) {}

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  sees(...kinds: Kind[]): boolean {
    const next = this.peek();
    return next !== undefined && kinds.includes(next.kind);
  }

  /** The gap before the next token. Touching counts as a space, and the end of the text as the widest gap of all. */
  gap(): number {
    return Math.max(this.peek()?.gap ?? Infinity, GAP.space);
  }

  /** The line of the next token. */
  get line(): number {
    return this.peek()?.line ?? 0;
  }

  /** The indentation of the next token, if it begins a line. */
  indent(): number | undefined {
    const next = this.peek();
    return next && next.line !== this.peek(-1)?.line ? next.indent : undefined;
  }

  /** How many more brackets close than open, from here to the end. */
  closersAhead(): number {
    if (!this.balances) {
      this.balances = new Int32Array(this.tokens.length + 1);
      for (let at = this.tokens.length - 1; at >= 0; at--) {
        const { kind } = this.tokens[at];
        this.balances[at] = this.balances[at + 1] + Number(kind === "close") - Number(kind === "open");
      }
    }
    return this.balances[this.at];
  }

  take<K extends Kind>(kind: K): (Token & { kind: K }) | undefined {
    return this.peek()?.kind === kind ? (this.tokens[this.at++] as Token & { kind: K }) : undefined;
  }

  /** Passes any brackets, and says whether the last of them opens. */
  skipBrackets(): boolean {
    let opens = false;
    for (; this.sees("open", "close"); this.at++) opens = this.sees("open");
    return opens;
  }

  /** Runs `read`, and comes back to this place if it finds nothing. */
  attempt<T>(read: () => T | undefined): T | undefined {
    const from = this.at;
    const found = read();
    if (found === undefined) this.at = from;
    return found;
  }

  /** Runs `read`, and comes back to this place whatever it finds. */
  lookAhead<T>(read: () => T): T {
    const from = this.at;
    const found = read();
    this.at = from;
    return found;
  }
}
