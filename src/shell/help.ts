import { tabulate } from "../base/text.js";
import type { Command } from "./session.js";

export const LANGUAGE_HELP = [
  "The language",
  ...tabulate([
    ["Up Down Left Right", "roll until a wall (or just U D L R)"],
    ["Right Cond<p><Up>", "stop on the first pink tile and turn up (p o y g)"],
    ["Loop<3><Right Up>", "repeat two actions, 0 to 5 times"],
    ["Function with Up Left", "call the one function: 1 to 3 actions, after with"],
  ]).map((line) => `  ${line}`),
  "  Best is most bonuses, then fewest steps, then smallest size (a loop is 3).",
];

export function helpPage(commands: readonly Command[], rules: readonly string[]): string[] {
  const rows = commands.map(({ name, takes, summary }) => [takes ? `${name} ${takes}` : name, summary]);
  return [...rules, "", "Commands", ...tabulate(rows).map((line) => `  ${line}`)];
}
