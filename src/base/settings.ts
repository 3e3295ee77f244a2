import { refuse } from "./problem.js";
import { didYouMean } from "./spelling.js";
import { listed, quoted } from "./text.js";

/** Settings as they arrive: typed at a prompt or on the command line, or passed to the library. */
export type Given<Name extends string> = { readonly [Key in Name]?: string | number };

export function wholeNumber(name: string, given: string | number, lowest: number, highest: number): number {
  const value = /^\d+$/.test(String(given)) ? Number(given) : Number.NaN;
  if (value >= lowest && value <= highest) return value;
  return refuse(
    "usage",
    `Invalid ${name} ${quoted(String(given))}: expected a whole number from ${lowest} to ${highest}.`,
  );
}

export function oneOf<Choice extends string>(name: string, given: string | number, choices: readonly Choice[]): Choice {
  const text = String(given);
  const choice = choices.find((each) => each === text.toLowerCase());
  return (
    choice ??
    refuse("usage", `Invalid ${name} ${quoted(text)}: expected ${listed(choices)}.${didYouMean(text, choices)}`)
  );
}
