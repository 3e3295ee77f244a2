import chalk from "chalk";
import type { Colour } from "../../language/ast.js";
import { codeInProse, type TokenKind, tokensOf } from "../../workbench/tokens.js";
import { TILE_TINTS, TINTS } from "./theme.js";
import { painted } from "./tint.js";

export type Style = (text: string) => string;

const STYLES: Record<Exclude<TokenKind, "colour">, Style> = {
  comment: (text) => chalk.dim(text),
  keyword: (text) => chalk.magenta.bold(text),
  direction: (text) => chalk.cyan(text),
  number: (text) => chalk.yellow(text),
  bracket: (text) => chalk.dim(text),
};

export function styleOf(kind: TokenKind, word: string): Style {
  if (kind !== "colour") return STYLES[kind];
  const initial = word[0].toLowerCase();
  return (text) => painted(text, TINTS.black, initial === "t" ? TINTS.goal : TILE_TINTS[initial as Colour]);
}

/** Colours the language's words, also in half a line. */
export function colourCode(text: string): string {
  let [coloured, done] = ["", 0];
  for (const { kind, start, end } of tokensOf(text)) {
    const word = text.slice(start, end);
    coloured += text.slice(done, start) + styleOf(kind, word)(word);
    done = end;
  }
  return coloured + text.slice(done);
}

/** Colours the code in a sentence. */
export function colourCodeIn(prose: string): string {
  return codeInProse(prose).reduceRight(
    (text, { start, end }) => text.slice(0, start) + colourCode(text.slice(start, end)) + text.slice(end),
    prose,
  );
}
