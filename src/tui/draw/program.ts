import chalk from "chalk";
import type { Span } from "../../language/ast.js";
import { formatHead } from "../../language/print.js";
import { isMidWord } from "../../shell/coach/remedy.js";
import type { Listing } from "../../shell/scene.js";
import { type Bench, placeOfProblem } from "../../workbench/bench.js";
import { characterRight } from "../../workbench/motions.js";
import { matchingBrackets, tokensOf } from "../../workbench/tokens.js";
import { moveIntoWall, type Run } from "../../workbench/trial.js";
import type { Row } from "../program-rows.js";
import { type Style, styleOf } from "./syntax.js";
import { emphasis } from "./theme.js";

/** A part of a program that is picked out. `style` gets it both plain and as it would be drawn without this mark. */
interface Mark extends Span {
  style(plain: string, styled: string): string;
}

/** A program to show, and the offset that must be in view. */
export interface MarkedProgram {
  readonly text: string;
  readonly focus: number;
  readonly marks: readonly Mark[];
  /** Whether lines that flow together have a mark between them. */
  readonly showsLineBreaks?: boolean;
}

const instead = (span: Span | undefined, style: Style): Mark[] =>
  span ? [{ ...span, style: (plain) => style(plain) }] : [];
const over = (span: Span | undefined, style: Style): Mark[] =>
  span ? [{ ...span, style: (_, styled) => style(styled) }] : [];

const asFault: Style = (text) => emphasis.underline.bold(chalk.bgRed.whiteBright(text));

/** A program at rest shows its end, where the next line will be added. */
export function markListing({ text, command, action }: Listing): MarkedProgram {
  const marks = [...over(command, emphasis.underline), ...instead(action, emphasis.inverse.bold)];
  return { text, focus: command?.start ?? text.length, marks };
}

/** The action that meets a wall, or the head of the command that goes round for ever. */
function placeOfFailure(run: Run): Span | undefined {
  const last = run.beats.at(-1);
  const circle = last && "isEndless" in last ? last.circle : undefined;
  if (!circle?.span) return moveIntoWall(run)?.instruction.action.span;
  return { start: circle.span.start, end: Math.min(circle.span.end, circle.span.start + formatHead(circle).length) };
}

export function markBench(bench: Bench): MarkedProgram {
  const { writing, problem, trial } = bench;
  const { text, cursor } = writing;
  const place = problem && !isMidWord(bench) ? placeOfProblem(text, problem) : undefined;
  const marks = [
    ...matchingBrackets(writing).flatMap((start) => instead({ start, end: start + 1 }, emphasis.bold.underline)),
    ...instead(place && { start: place.start, end: Math.max(place.end, place.start + 1) }, asFault),
    ...(problem ? [] : trial.runs).flatMap((run) => instead(placeOfFailure(run), asFault)),
    ...instead({ start: cursor, end: Math.max(characterRight(writing), cursor + 1) }, emphasis.inverse),
  ];
  return { text, focus: cursor, marks, showsLineBreaks: true };
}

export function drawProgram({ text, marks, showsLineBreaks }: MarkedProgram, rows: readonly Row[]): string[] {
  const [first, last] = [rows[0]?.start ?? 0, rows.at(-1)?.end ?? 0];
  const lineBreak = showsLineBreaks || text.includes("//") ? "↵" : " ";
  const colours = tokensOf(text.slice(0, last))
    .filter(({ end }) => end > first)
    .flatMap((token) => instead(token, styleOf(token.kind, text.slice(token.start, token.end))));
  return rows.map((row) => {
    const end = row.endsLine ? row.end + 1 : row.end;
    const here = [...colours, ...marks].filter((mark) => mark.start < end && mark.end > row.start);
    const inner = here.flatMap((mark) => [mark.start, mark.end]).filter((cut) => cut > row.start && cut < end);
    const cuts = [...new Set([row.start, ...inner, end])].sort((a, b) => a - b);
    const pieces = cuts.slice(1).map((to, index) => {
      const from = cuts[index];
      const plain = text
        .slice(from, Math.min(to, row.end))
        .replaceAll("\n", lineBreak)
        .padEnd(to - from);
      const covering = here.filter((mark) => mark.start <= from && from < mark.end);
      return covering.reduce((styled, { style }) => style(plain, styled), plain);
    });
    return pieces.join("");
  });
}
