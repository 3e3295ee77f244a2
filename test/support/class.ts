import { strToU8, zipSync } from "fflate";

const rows = (...lines) => lines.join("\n");

export const STAIRS = "Loop<3><Right Up>";
export const COMB = "Right Cond<p><Right> Cond<p><Down>";
export const HOOK = "Right Down";

/** A pack of three puzzles, whose pars are the programs above. */
export const WEEK = {
  "week/pack.txt": "title: Week 3",
  "week/1-stairs.txt": rows(
    "title: The stairs",
    "teaches: loop",
    "tip: Try Loop<2><Up Left>.",
    "***t",
    "**b-",
    "*--*",
    "@-**",
  ),
  "week/2-comb.txt": rows("teaches: condition", "@-p-p-", "**-*-*", "****t*"),
  "week/10-hook.txt": rows("@--", "**t"),
};

export const handIn = (name, answers) =>
  rows(
    ...(name ? [`name: ${name}`] : []),
    ...Object.entries(answers).map(([puzzle, program]) => `\npuzzle: ${puzzle}\n${program}`),
  );

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}
