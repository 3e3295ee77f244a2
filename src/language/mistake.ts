import { Refusal } from "../base/problem.js";
import { problemIn } from "../base/source.js";
import type { Construct } from "./constructs.js";

export interface Suggestion {
  /** The corrected program, on the player's own lines and with their comments. */
  readonly text: string;
  readonly oneLine: string;
}

export interface Diagnosis {
  readonly code: string;
  readonly offset: number;
  /** What is wrong. */
  readonly says: string;
  /** The question about the near word for a typo. A whole corrected program takes its place. */
  readonly nearWord?: string;
  /** A command to copy. A whole corrected program takes its place too. */
  readonly example?: string;
  /** What to do, in terms of what the player has been taught. */
  readonly advice?: (taught: readonly Construct[]) => string;
}

/** A fault in a program, not yet put into words: those depend on who is reading, and on whether it can be mended. */
export class Mistake extends Error {
  constructor(readonly diagnosis: Diagnosis) {
    super(diagnosis.says);
  }
}

export function diagnosisOf(error: unknown): Diagnosis {
  if (error instanceof Mistake) return error.diagnosis;
  throw error;
}

const LONGEST_SHOWN = 400;

function question({ oneLine }: Suggestion): string {
  const shown =
    oneLine.length > LONGEST_SHOWN ? `${oneLine.slice(0, oneLine.lastIndexOf(" ", LONGEST_SHOWN))} …` : oneLine;
  return ` Did you mean ${shown}?`;
}

export function refuseMistake(
  source: string,
  { code, offset, says, nearWord = "", example, advice }: Diagnosis,
  taught: readonly Construct[],
  suggestion?: Suggestion,
): never {
  const whatToDo = advice ? ` ${advice(taught)}` : "";
  const model = example ? ` Write it like ${example}.` : "";
  if (!suggestion) throw new Refusal(problemIn(source, offset, code, says + nearWord + whatToDo + model));
  const problem = problemIn(source, offset, code, says + whatToDo + question(suggestion));
  throw new Refusal({ ...problem, suggestion: suggestion.text });
}
