import chalk from "chalk";
import type { Colour, Span } from "../../language/ast.js";
import type { Listing } from "../../shell/scene.js";
import { emphasis, PALETTE, TILE_COLOURS } from "./theme.js";

const TOKENS =
  /(\/\/.*)|(cond|loop|function|with)|(?<=cond\s*[<{]\s*)(pink|orange|yellow|green|[poyg])|(up|down|left|right|\b[udlr]+\b)|(\d+)|([<>{}])/gi;

/** Colours the language's words. It looks at tokens only, so it also works on half a line. */
export function colourCode(text: string): string {
  return text.replace(TOKENS, (token, comment, keyword, colour, direction, number) => {
    if (colour) return chalk.bgHex(TILE_COLOURS[colour[0].toLowerCase() as Colour]).hex(PALETTE.ink)(token);
    if (keyword) return chalk.magenta.bold(token);
    if (direction) return chalk.cyan(token);
    return number && !comment ? chalk.yellow(token) : chalk.dim(token);
  });
}

/** A program on one line. It scrolls to the running command, which is marked; at rest its end is in view. */
export function drawListing({ text, command, action }: Listing, width: number, showEnd: boolean): string {
  const centre = command ? (command.start + command.end) / 2 : showEnd ? text.length : 0;
  const from = Math.max(0, Math.min(Math.round(centre - width / 2), text.length - width));
  const to = Math.min(text.length, from + width);
  const inside = (span: Span | undefined, at: number) => span !== undefined && span.start <= at && at < span.end;
  const marks = [command?.start, command?.end, action?.start, action?.end].filter(
    (at): at is number => at !== undefined,
  );
  const [first, last] = [from > 0 ? from + 1 : from, to < text.length ? to - 1 : to];
  const cuts = [first, ...marks.filter((at) => at > first && at < last), last].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, index) => {
    const piece = text.slice(cuts[index], end).replace(/\s/g, " ");
    if (inside(action, cuts[index])) return emphasis.inverse.bold(piece);
    return inside(command, cuts[index]) ? emphasis.underline(colourCode(piece)) : colourCode(piece);
  });
  return `${from > 0 ? "…" : ""}${pieces.join("")}${to < text.length ? "…" : ""}`;
}
