import { MAX_DEPTH } from "../ast.js";
import type { Toolbox } from "../toolbox.js";
import { readAction } from "./commands.js";
import type { Cursor } from "./cursor.js";
import { type Head, readHead, repeatsForever } from "./heads.js";
import {
  actionPhrase,
  type Body,
  blockPhrase,
  bodyOf,
  enclosed,
  giveUp,
  onlyDirectionIn,
  type Phrase,
} from "./phrases.js";
import { GAP, type Token } from "./tokens.js";

/** Reads commands that hold others. Where each ends is shown by its brackets, its indentation or its punctuation. */
export abstract class BlockReader {
  private depth = 0;
  /** How many of the blocks being read are waiting for a closing bracket. */
  private unclosed = 0;

  /** With `trustsIndents`, a line that is no longer indented ends a block whose bracket is still open. */
  constructor(
    protected readonly cursor: Cursor,
    private readonly toolbox: Toolbox,
    private readonly trustsIndents: boolean,
  ) {}

  protected abstract call(): Phrase | undefined;

  /** Whether the next token is one that no block can hold. */
  protected atEnd(): boolean {
    return !this.cursor.peek() || this.cursor.sees("close", "else", "end", "with", "define");
  }

  /** Commands for as long as `goesOn` allows, which is asked before each but the first. */
  protected sequence(goesOn: () => boolean = () => true): Phrase[] {
    const { cursor } = this;
    if (++this.depth > MAX_DEPTH + 1) giveUp();
    const phrases: Phrase[] = [];
    let sentenceStart = 0;
    while (!this.atEnd() && (phrases.length === 0 || goesOn())) {
      const trailing = phrases.length > 0 && cursor.gap() <= GAP.comma ? this.trailingHead() : undefined;
      if (trailing) phrases.push(this.repeated(trailing, phrases.splice(sentenceStart)));
      else {
        if (cursor.gap() > GAP.comma || cursor.sees("open")) sentenceStart = phrases.length;
        // The count in `left 3 times right up` could belong to either side.
        if (sentenceStart < phrases.length && (cursor.sees("number", "times") || this.seesUntilAfter(phrases)))
          giveUp();
        phrases.push(...this.commands());
      }
    }
    this.depth--;
    return phrases;
  }

  /** `right until pink up` may repeat either move. */
  private seesUntilAfter(phrases: readonly Phrase[]): boolean {
    const { cursor } = this;
    if (!phrases.at(-1)?.action || cursor.gap() > GAP.space || !cursor.sees("until", "while")) return false;
    return cursor.lookAhead(
      () => readHead(cursor) !== undefined && cursor.sees("direction") && cursor.gap() === GAP.space,
    );
  }

  /** The commands after a head, whose first token is `opener`. A function's name and an `Else` have no `head`. */
  protected body(opener: Token, head?: Head): Body {
    const { cursor } = this;
    let isOpened = cursor.peek(-1) !== opener && this.opensSince(opener);
    while (cursor.take("close")) isOpened = false;
    if (cursor.take("open")) {
      while (cursor.peek()?.text === "<" && cursor.peek(-1)?.text === "<") cursor.at++;
      return this.bracketed(opener);
    }
    const followsBracket = cursor.peek(-1)?.kind === "close" || !head;
    if (isOpened || (followsBracket && this.spareClosers() > 0)) return this.bracketed(opener);
    const isIndented = (cursor.indent() ?? 0) > opener.indent;
    const phrases = isIndented ? this.sequence(() => !this.leaves(opener)) : this.sentence(opener, head);
    if (cursor.sees("end") && (cursor.indent() ?? Infinity) >= opener.indent)
      return bodyOf(phrases, cursor.take("end")?.line);
    return bodyOf(phrases);
  }

  private opensSince(opener: Token): boolean {
    let back = -1;
    while (this.cursor.peek(back) !== opener && !/open|close/.test(this.cursor.peek(back)?.kind ?? "close")) back--;
    return this.cursor.peek(back)?.kind === "open";
  }

  /** Negative if closing brackets are missing. */
  private spareClosers(): number {
    return this.cursor.closersAhead() - this.unclosed;
  }

  /** Whether the next token begins a line that is not indented under `opener`. */
  private leaves(opener: Token): boolean {
    return (this.cursor.indent() ?? Infinity) <= opener.indent;
  }

  private belongsFurtherOut(opener: Token): boolean {
    return (this.cursor.indent() ?? Infinity) < opener.indent;
  }

  private bracketed(opener: Token): Body {
    const { cursor, trustsIndents } = this;
    if (trustsIndents && this.leaves(opener)) giveUp();
    this.unclosed++;
    const phrases = this.sequence(() => !(trustsIndents && this.leaves(opener)));
    this.unclosed--;
    const closer = trustsIndents && this.belongsFurtherOut(opener) ? undefined : cursor.take("close");
    return bodyOf(phrases, closer?.line);
  }

  /** A body with neither brackets nor indentation. It goes on until its commands are parted more firmly than at first. */
  private sentence(opener: Token, head?: Head): Phrase[] {
    const { cursor } = this;
    const lead = cursor.gap();
    const isBranch = head ? head.kind === "if" : opener.kind === "else";
    if (isBranch && !this.toolbox.includes("if")) return this.sequence(() => false);
    const takesAll = repeatsForever(head) || (!head && !isBranch);
    let widest = Math.max(lead, takesAll ? GAP.next : isBranch ? GAP.space : GAP.comma);
    let firstGap: number | undefined;
    const phrases = this.sequence(() => {
      if ((cursor.indent() ?? 0) > opener.indent) return true;
      if (cursor.gap() > widest || this.belongsFurtherOut(opener)) return false;
      if (takesAll) return true;
      const next = cursor.lookAhead(() => readHead(cursor));
      if (next && (isBranch || next.kind === head?.kind || cursor.lookAhead(() => this.trailingHead()))) return false;
      // A second kind of loop may be meant inside the first, or after it.
      if (next && next.kind !== "if") giveUp();
      firstGap ??= cursor.gap();
      widest = firstGap;
      return true;
    });
    // In `if pink up left`, Left may or may not depend on pink. So may Up in `repeat 3 right then up`.
    if (isBranch && firstGap === lead && !cursor.sees("else", "end")) giveUp();
    if (!isBranch && phrases.length === 1 && cursor.gap() === GAP.next && !this.atEnd()) giveUp();
    if (head?.kind === "loop" && onlyDirectionIn(bodyOf(phrases))) giveUp();
    return phrases;
  }

  /** One command, or those in a pair of brackets that only wraps them, as in `[Right, Up]` and `move(right)`. */
  private commands(): readonly Phrase[] {
    const { cursor, toolbox } = this;
    const opener = cursor.peek() ?? giveUp();
    if (cursor.take("open")) {
      const phrases = cursor.sees("close") && opener.text === "(" ? [] : this.wrapped();
      return cursor.take("close") ? phrases : giveUp();
    }
    const head = readHead(cursor);
    if (head) return [this.block(opener, head)];
    if (cursor.take("loop")) return [this.headLast(opener)];
    const action = readAction(cursor);
    return [action ? actionPhrase(action, opener.line, toolbox) : (this.call() ?? giveUp())];
  }

  private wrapped(): readonly Phrase[] {
    this.unclosed++;
    const { phrases } = bodyOf(this.sequence());
    this.unclosed--;
    return phrases;
  }

  private block(opener: Token, head: Head): Phrase {
    const { cursor, toolbox } = this;
    let body = this.body(opener, head);
    const touchesBracket = () =>
      cursor.peek(-1)?.kind === "close" && cursor.peek()?.gap === GAP.none && cursor.sees("open");
    if (head.kind !== "if") {
      // `Loop<3><Right><Up>` has a pair of brackets for each command.
      while (touchesBracket()) {
        const more = this.body(cursor.peek(-1) ?? opener);
        body = { ...more, phrases: [...body.phrases, ...more.phrases] };
      }
      return blockPhrase(head, opener.line, body, toolbox);
    }
    const isElseInside = cursor.peek(-1)?.kind !== "close" && this.spareClosers() > 0;
    const word = touchesBracket() ? cursor.peek(-1) : this.belongsFurtherOut(opener) ? undefined : cursor.take("else");
    const otherwise = word && enclosed("Else", word.line, this.otherwise(word, isElseInside));
    return blockPhrase(head, opener.line, body, toolbox, otherwise);
  }

  /** In `If<p><Up Else<Down>>` the Else stands inside the If's brackets, and the last one closes those. */
  private otherwise(word: Token, isInside: boolean): Body {
    this.unclosed += Number(isInside);
    const body = this.body(word);
    this.unclosed -= Number(isInside);
    return isInside ? bodyOf(body.phrases, this.cursor.take("close")?.line) : body;
  }

  /** A count or an `until` that ends its sentence, and so is about the commands before it. */
  private trailingHead(): Head | undefined {
    const { cursor } = this;
    return cursor.attempt(() => {
      const opener = cursor.peek();
      const head = cursor.sees("loop") ? undefined : readHead(cursor);
      if (!opener || !head || head.kind === "if") return undefined;
      if (this.opensSince(opener) && !cursor.take("close")) return undefined;
      const isParted =
        cursor.gap() > Math.min(Math.max(opener.gap, GAP.space), GAP.next) && !cursor.peek()?.followsColon;
      const endsSentence = isParted && (cursor.indent() ?? 0) <= opener.indent && !cursor.sees("open");
      return this.atEnd() || endsSentence ? head : undefined;
    });
  }

  private repeated(head: Head, phrases: readonly Phrase[]): Phrase {
    const body = bodyOf(phrases);
    // `right 3 times` counts tiles. As a loop it would only run into the wall.
    if (head.kind === "loop" && onlyDirectionIn(body)) giveUp();
    return blockPhrase(head, phrases[0].pieces[0].line, body, this.toolbox);
  }

  /** `Loop<Right Up><3>`, `repeat right up 3 times`, `repeat { right up } until pink`. */
  private headLast(opener: Token): Phrase {
    const { cursor } = this;
    const body = cursor.take("open")
      ? this.bracketed(opener)
      : bodyOf(this.sequence(() => !cursor.lookAhead(() => this.trailingHead())));
    const inBrackets = cursor.attempt(() => {
      const passes = cursor.take("open") && cursor.take("number")?.value;
      return cursor.take("close") && passes;
    });
    const head: Head =
      inBrackets === undefined ? (this.trailingHead() ?? giveUp()) : { kind: "loop", passes: inBrackets };
    return blockPhrase(head, opener.line, body, this.toolbox);
  }
}
