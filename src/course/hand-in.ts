import { editDistance } from "../base/spelling.js";
import { LINE_BREAK, printable } from "../base/text.js";
import { labelledIn } from "./labelled.js";
/** One program of a hand-in, as it was written. */
export interface Answer {
  /** From the `name:` line, if there is one. */
  readonly pupil?: string;
  /** From the `puzzle:` line. A file that has none is one program. */
  readonly puzzle?: string;
  readonly program: string;
  /** The program under as many empty lines as stood above it, so that an error names the line of the file. */
  readonly inPlace: string;
  /** The number of its `puzzle:` line, or else 1. */
  readonly line: number;
}

const NAME_LABELS = ["name", "my name", "full name", "pupil", "student"];
const PUZZLE_LABELS = ["puzzle", "level", "map"];
/** Such as "Puzzle 1:", which the program may follow on the same line. */
const NUMBERED_LABEL = /^\s*(?:puzzle|level)\s*(\d[\d-]*)\s*(?:[:：.)]|$)(.*)$/is;
/** What a pupil has left standing in a form. */
const NO_NAME = /^[^\p{L}\p{N}]*((your )?name( here)?[^\p{L}\p{N}]*)?$/iu;
/** Other things that a pupil may note in the heading. */
const NOTE_LABELS = ["class", "date", "group", "form", "year", "teacher", "school", "pack", "title", "homework"];
/** What may stand before the program itself. The game's own `Program:` and `Best:` get copied along with it. */
const PROGRAM_LABELS = ["program", "answer", "best"];

const LONGEST_NAME = 100;

/** A person's name as it is shown: on one line, and with no control codes. */
export function tidiedName(name: string): string {
  return [...printable(name.replace(/\s+/g, " ")).trim().normalize()].slice(0, LONGEST_NAME).join("");
}

export function isHandIn(text: string): boolean {
  return text
    .split(LINE_BREAK)
    .some((line) => labelledIn(line)?.label === "puzzle" || /^\s*puzzle\s*\d+\s*:/i.test(line));
}

/** A rule between two puzzles, or a spreadsheet's empty row. */
const isDecoration = (line: string) => /^[\s\-=_*~,;"]*$/.test(line);

/** The first answer is what stands above every `puzzle:` line. Its program may be empty, like any other's. */
export function parseHandIn(text: string): Answer[] {
  const parts: { pupil?: string; puzzle?: string; line: number; lines: string[]; isOnLabelLine?: boolean }[] = [
    { line: 1, lines: [] },
  ];
  let pupil: string | undefined;
  for (const [index, line] of text.split(LINE_BREAK).entries()) {
    const { label = "", value = "" } = labelledIn(line) ?? {};
    const part = parts[parts.length - 1];
    const numbered = NUMBERED_LABEL.exec(line);
    if (numbered)
      parts.push({ pupil, puzzle: numbered[1], line: index + 1, lines: [numbered[2]], isOnLabelLine: true });
    else if (PUZZLE_LABELS.includes(label) || (label && editDistance(label, "puzzle") === 1))
      parts.push({ pupil, puzzle: value, line: index + 1, lines: [] });
    else if (PROGRAM_LABELS.includes(label)) part.lines.push(value);
    else if (NAME_LABELS.includes(label)) {
      // The first name is also that of what stands above it. A further one begins another pupil's work.
      const name = NO_NAME.test(value) ? undefined : tidiedName(value);
      if (pupil === undefined) for (const earlier of parts) earlier.pupil = name;
      pupil = name ?? pupil;
      part.lines.push("");
    } else part.lines.push(NOTE_LABELS.includes(label) || isDecoration(line) ? "" : line);
  }
  return parts.map(({ lines, isOnLabelLine, ...part }) => ({
    ...part,
    program: lines.join("\n").trim(),
    get inPlace() {
      return "\n".repeat(part.puzzle === undefined ? 0 : part.line - (isOnLabelLine ? 1 : 0)) + lines.join("\n");
    },
  }));
}

/** A line of an unfinished program that looks like a label becomes a comment, or it would be read as one. */
const guarded = (line: string) => (labelledIn(line) || NUMBERED_LABEL.test(line) ? `// ${line}` : line);

export function formatHandIn(pupil: string, answers: readonly { puzzle: string; program: string }[]): string {
  const blocks = answers.map(({ puzzle, program }) =>
    [`puzzle: ${puzzle}`, ...program.trimEnd().split("\n").map(guarded)].join("\n"),
  );
  return `${[`name: ${pupil}`, ...blocks].join("\n\n")}\n`;
}

/** Whether a text holds anything but spaces and comments. */
export const holdsProgram = (text: string) => text.replace(/\/\/.*/g, "").trim() !== "";
