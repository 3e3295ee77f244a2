import chalk from "chalk";
import { Text } from "ink";
import stringWidth from "string-width";
import { commandIn } from "../../shell/modes.js";
import { colourCode } from "../draw/syntax.js";
import { emphasis } from "../draw/theme.js";
import { textOf } from "../prompt.js";
import type { View } from "../view.js";

/** The end of `text` that fits in `width` columns. */
function tail(text: string, width: number): string {
  const characters = [...text.slice(-2 * width)];
  while (stringWidth(characters.join("")) > width) characters.shift();
  return characters.join("");
}

export function PromptLine({ view, label }: { view: View; label: string }) {
  const { prompt, session, size } = view;
  const room = size.columns - label.length - 4;
  const before = tail(prompt.before, room - Math.min(prompt.after.length, room >> 2) - 1);
  const [cursor = " ", ...after] = prompt.after.slice(0, room);
  const isCommand = commandIn(session, textOf(prompt).slice(0, 40)).command !== undefined;
  const colour = isCommand ? chalk.bold : colourCode;
  const lead = chalk.cyan.bold(` ${label}${before.length < prompt.before.length ? "…" : "›"} `);
  return <Text wrap="truncate-end">{lead + colour(before) + emphasis.inverse(cursor) + colour(after.join(""))}</Text>;
}
