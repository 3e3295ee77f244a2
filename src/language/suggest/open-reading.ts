import type { FunctionName } from "../ast.js";
import type { Toolbox } from "../toolbox.js";
import { BlockReader } from "./blocks.js";
import { Cursor } from "./cursor.js";
import { joinPieces, type Pieces } from "./layout.js";
import { type Body, bodyOf, enclosed, giveUp, type Phrase, piecesOf, Unclear } from "./phrases.js";
import { GAP, type Token } from "./tokens.js";

interface Definition {
  readonly line: number;
  readonly body: Body;
  /** Whether it was written as `Function`, or with no name at all. */
  readonly isBare: boolean;
}

const nameOf = (token: Token): FunctionName => (token.kind === "name" ? token.name : "F1");
const spelled = ({ phrases }: Body) => joinPieces(piecesOf(phrases).map(({ text }) => text));

/** Reads a whole open program: its commands, and its functions wherever they are defined. */
class OpenReader extends BlockReader {
  private readonly definitions = new Map<FunctionName, Definition>();
  /** The functions that are called from outside themselves. */
  private readonly called = new Set<FunctionName>();
  /** Such as `F1<Right Up>` among the commands. That is a call as well, unless there is another. */
  private readonly maybeCalls = new Map<Phrase, FunctionName>();
  private defining?: FunctionName;
  private withLine?: number;

  read(): Pieces {
    const { cursor } = this;
    const phrases: Phrase[] = [];
    let beforeWith = 0;
    while (cursor.peek()) {
      if (cursor.sees("with")) {
        beforeWith = phrases.length;
        this.readWith();
      } else if (cursor.take("define") || (this.withLine !== undefined && this.seesDefinition())) this.define();
      else if (cursor.sees("close")) this.skipSpareCloser(phrases);
      else phrases.push(...bodyOf(this.sequence()).phrases);
    }
    // In `F1 with F1<Right> Up`, the Up may belong to the function or to the commands.
    if (beforeWith > 0 && phrases.length > beforeWith) giveUp();
    const isCall = (name?: FunctionName) => !name || !this.called.has(name);
    const main = piecesOf(phrases.filter((phrase) => isCall(this.maybeCalls.get(phrase))));
    return main.length > 0 ? { main, functions: this.functions() } : giveUp();
  }

  /** One function cannot be defined inside another, so the first has lost its closing bracket. */
  protected override atEnd(): boolean {
    return super.atEnd() || ((this.defining !== undefined || this.withLine !== undefined) && this.seesDefinition());
  }

  protected call(): Phrase | undefined {
    const { cursor } = this;
    if (!cursor.sees("call", "name")) return undefined;
    const defines = this.seesDefinition();
    const token = defines ? this.define() : (cursor.take("name") ?? cursor.take("call") ?? giveUp());
    const name = nameOf(token);
    const phrase = { pieces: [{ text: token.kind === "name" ? name : "Function", line: token.line }] };
    if (defines) this.maybeCalls.set(phrase, name);
    else if (name !== this.defining) this.called.add(name);
    return phrase;
  }

  /** `F1<Right`, `F1: right`, `function F1 { right`, but not the call `F1()`. */
  private seesDefinition(): boolean {
    const { cursor } = this;
    return cursor.lookAhead(() => {
      const saysFunction = cursor.take("call") !== undefined;
      if (!(cursor.take("name") ?? saysFunction)) return false;
      cursor.attempt(() => cursor.take("open") && cursor.take("close"));
      return cursor.sees("open", "means");
    });
  }

  /** Reads a definition, and returns the token that names it. */
  private define(): Token {
    const { cursor } = this;
    const word = cursor.take("call");
    const token = cursor.take("name") ?? word ?? giveUp();
    cursor.attempt(() => cursor.take("open") && cursor.take("close"));
    cursor.take("means");
    this.keep(token, () => this.body(cursor.peek(-1) ?? token));
    return token;
  }

  private keep(token: Token, read: () => Body): void {
    const name = nameOf(token);
    this.defining = name;
    const body = read();
    this.defining = undefined;
    const earlier = this.definitions.get(name);
    if (earlier && spelled(earlier.body) !== spelled(body)) giveUp();
    if (!earlier) this.definitions.set(name, { line: token.line, body, isBare: token.kind !== "name" });
  }

  private readWith(): void {
    const { cursor } = this;
    const word = cursor.take("with") ?? giveUp();
    this.withLine ??= word.line;
    if (this.seesDefinition()) return;
    // No function begins by calling itself, so `with F1 Right Up>` has lost a bracket.
    if (cursor.sees("name", "call")) this.define();
    else this.keep(word, () => bodyOf(this.sequence()));
  }

  /** A doubled `>`, or the `>` of `Right > Up`. After a block, any other may be that block's true end. */
  private skipSpareCloser(phrases: readonly Phrase[]): void {
    const { cursor } = this;
    const isDoubled = cursor.peek(-1)?.kind === "close";
    const bracket = cursor.take("close");
    const joins = cursor.sees("direction", "name", "call") || bracket?.gap === GAP.none;
    if (!isDoubled && !(joins && phrases.length > 0 && phrases.every(({ pieces }) => pieces.length === 1))) giveUp();
  }

  private functions(): Pieces["functions"] {
    const all = [...this.definitions];
    if (all.length === 0) return [];
    const [, first] = all[0];
    const pieces =
      all.length === 1 && first.isBare
        ? piecesOf(first.body.phrases)
        : all.flatMap(([name, { line, body }]) => enclosed(name, line, body));
    return [{ text: "with", line: Math.min(this.withLine ?? Infinity, first.line) }, ...pieces];
  }
}

/** The one sensible reading of some tokens in an open puzzle. It may still break a rule, or need a missing tool. */
export function openReadingOf(tokens: readonly Token[], toolbox: Toolbox): Pieces | undefined {
  // Indentation counts for more than brackets only where some are missing, and only if it then explains them all.
  const lacksClosers = new Cursor(tokens).closersAhead() < 0;
  for (const trustsIndents of lacksClosers ? [true, false] : [false]) {
    try {
      return new OpenReader(new Cursor(tokens), toolbox, trustsIndents).read();
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
    }
  }
  return undefined;
}
