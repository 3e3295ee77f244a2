import type { Action, Command } from "../ast.js";
import { formatCommands } from "../print.js";
import { readAction, readLoops } from "./commands.js";
import { Cursor } from "./cursor.js";
import { GAP, type Token } from "./tokens.js";

export interface Placed<T> {
  readonly command: T;
  /** The line, from 0, on which the player began it. */
  readonly line: number;
}

export interface Definition {
  readonly line: number;
  readonly body: readonly Placed<Action>[];
}

/** What a text was meant to say. It may still break a rule, such as the function's length. */
export interface Reading {
  readonly commands: readonly Placed<Command>[];
  readonly definition?: Definition;
}

const spelled = ({ body }: Definition) => formatCommands(body.map(({ command }) => command));

/** Each method takes one thing from the tokens, and says whether it could. */
class Reader {
  private readonly commands: Placed<Command>[] = [];
  private definition?: Definition;
  /** Brackets that only wrap commands, as in `[Right, Up]` and `move(right)`, and are still open. */
  private wrappers = 0;
  private hasBareCall = false;
  private hasCallWithBody = false;

  constructor(private readonly cursor: Cursor) {}

  read(): Reading | undefined {
    while (this.cursor.peek()) {
      if (!(this.loop() || this.action() || this.call() || this.define() || this.spareBracket())) return undefined;
    }
    // In `Function<Right Up> Function`, the first may be a call too, or only the definition.
    if (this.wrappers > 0 || (this.hasBareCall && this.hasCallWithBody)) return undefined;
    return this.commands.length > 0 || this.definition
      ? { commands: this.commands, definition: this.definition }
      : undefined;
  }

  private loop(): boolean {
    const { line } = this.cursor;
    const loops = readLoops(this.cursor, this.commands.at(-1)?.command.kind === "action");
    for (const command of loops ?? []) this.commands.push({ command, line });
    return loops !== undefined;
  }

  private action(): boolean {
    const { cursor } = this;
    const { line } = cursor;
    const command = cursor.attempt(() => {
      const read = readAction(cursor);
      const leftOpen = read?.colour && cursor.peek(-2)?.kind === "open" && cursor.peek(-1)?.kind !== "close";
      // `Cond<p><Up Left>` could want the condition on both directions, or on one.
      return leftOpen && cursor.lookAhead(() => this.directionsThenBracket()) ? undefined : read;
    });
    if (command) this.commands.push({ command, line });
    return command !== undefined;
  }

  private directionsThenBracket(): boolean {
    while (this.cursor.sees("direction")) this.cursor.at++;
    return this.cursor.sees("close");
  }

  /** `Function`, or `Function<Right Up>`, which defines it as well. */
  private call(): boolean {
    const { cursor } = this;
    const { line } = cursor;
    if (!cursor.sees("call")) return false;
    const definition = cursor.attempt(() => {
      const body = cursor.take("call") && cursor.take("open") && this.body(line, Infinity);
      const ends = cursor.take("close") || !cursor.peek();
      return body && ends && spelled(body) === spelled(this.definition ?? body) ? body : undefined;
    });
    if (definition) {
      this.definition = definition;
      this.hasCallWithBody = true;
    } else {
      if (cursor.peek(1)?.kind === "open" && cursor.peek(2)?.kind !== "close") return false;
      cursor.take("call");
      this.hasBareCall = true;
    }
    this.commands.push({ command: { kind: "call" }, line });
    return true;
  }

  private define(): boolean {
    const { cursor } = this;
    const { line } = cursor;
    const definition = cursor.attempt(() => {
      if (this.definition || !(cursor.take("with") ?? cursor.take("define"))) return undefined;
      if (cursor.peek(-1)?.kind === "define") cursor.take("call");
      const opened = cursor.skipBrackets();
      // Written first, the function ends with its sentence or its line. Written last, it takes all the rest.
      const comesFirst = this.commands.length === 0;
      const body = this.body(line, comesFirst && !opened ? GAP.stop : Infinity);
      const closed = cursor.take("close") && opened;
      const callsFollow = comesFirst && cursor.lookAhead(() => this.reachesCall());
      return closed || callsFollow || !cursor.peek() ? body : undefined;
    });
    this.definition ??= definition;
    return definition !== undefined;
  }

  /** The function's actions, up to a gap as wide as `endingGap`. */
  private body(line: number, endingGap: number): Definition | undefined {
    const body: Placed<Action>[] = [];
    while (body.length === 0 || this.cursor.gap() < endingGap) {
      const start = this.cursor.line;
      const command = readAction(this.cursor);
      if (!command) break;
      body.push({ command, line: start });
    }
    return body.length > 0 ? { line, body } : undefined;
  }

  private reachesCall(): boolean {
    while (this.cursor.peek() && !this.cursor.sees("call")) this.cursor.at++;
    return this.cursor.sees("call");
  }

  /** A wrapper, a doubled `>`, or the `>` of `Right > Up`. Any other lone `<` or `>` may be a picture of an arrow. */
  private spareBracket(): boolean {
    const { cursor } = this;
    const [before, bracket, after] = [cursor.peek(-1), cursor.peek(), cursor.peek(1)];
    if (bracket?.kind === "open") this.wrappers++;
    else if (bracket?.kind !== "close" || !before) return false;
    else if (this.wrappers > 0) {
      if (before.kind === "open" && before.text === "<") return false;
      this.wrappers--;
    } else {
      const joins = after !== undefined && after.kind !== "open" && after.kind !== "close";
      if (bracket.gap > GAP.none && !joins && before.kind !== "close") return false;
    }
    cursor.at++;
    return true;
  }
}

/** The one sensible reading of some tokens, if they have one. Every token is accounted for, or there is no reading. */
export function readingOf(tokens: readonly Token[]): Reading | undefined {
  return new Reader(new Cursor(tokens)).read();
}
