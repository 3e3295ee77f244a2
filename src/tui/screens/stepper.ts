import { keyOf } from "../terminal/keys.js";
import type { Screen } from "./screen.js";

const LINES: Record<string, string> = {
  right: "next",
  down: "next",
  enter: "next",
  " ": "next",
  left: "back",
  up: "back",
  backspace: "back",
  escape: "quit",
};

/** A game's screen, with the keys that step through a program. */
export function stepperOver(screen: Screen): Screen {
  return {
    ...screen,
    syntax: undefined,
    keys: [
      ["→", "or Enter: next action"],
      ["←", "back"],
      ["Esc", "stop stepping"],
    ],
    handle(input, { submit }) {
      const line = LINES[keyOf(input)];
      if (line) submit(line);
      return Boolean(line);
    },
  };
}
