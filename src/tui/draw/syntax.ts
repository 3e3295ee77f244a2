import chalk from "chalk";
import type { Colour } from "../../language/ast.js";
import { type TokenKind, tokensOf } from "../../workbench/tokens.js";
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

const CODE_IN_PROSE = /\b(?:Cond|Loop|Until|If)<\w+>|\b(?:Up|Down|Left|Right|Function|Else|F[1-3])\b/g;

/** Colours the code in a sentence, which is told from plain words by its capitals. */
export function colourCodeIn(prose: string): string {
  return prose.replace(CODE_IN_PROSE, colourCode);
}
