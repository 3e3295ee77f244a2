import type { Problem } from "../base/problem.js";

const PLACE = /^(?:Invalid (?:command|program): )?line \d+, column \d+: /;

/** What is wrong with a program, for a screen that shows the place itself. A corrected program makes advice needless. */
export function causeOfSlip({ message, suggestion }: Problem): string {
  const cause = message.replace(PLACE, "");
  return suggestion ? cause.replace(/( Try .*)? Did you mean .*$/s, "") : cause;
}

/** A slip in a line at the prompt, for a screen with few rows. The corrected line, or else the caret, shows the place. */
export function briefly(problem: Problem): Problem {
  const { message, suggestion, excerpt } = problem;
  if (!/^Invalid (command|program): line 1,/.test(message)) return problem;
  const question = suggestion ? (/ Did you mean .*$/s.exec(message)?.[0] ?? "") : "";
  return { ...problem, message: causeOfSlip(problem) + question, excerpt: suggestion ? undefined : excerpt };
}
