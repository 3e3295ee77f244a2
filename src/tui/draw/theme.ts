import chalk, { Chalk } from "chalk";
import type { Colour } from "../../language/ast.js";
import type { Tone } from "../../shell/command.js";

/** The board brings its own background, so these hold on dark and light terminals alike. */
export const PALETTE = {
  floor: "#1c1c1c",
  floorAlternate: "#262626",
  wall: "#444a8c",
  player: "#ffffff",
  playerGround: "#e01818",
  bonus: "#ffd700",
  goal: "#00d7d7",
  ink: "#000000",
  trail: "#5fd7ff",
  alarm: "#ff4a4a",
  label: "#a8a8a8",
  lit: "#0c4066",
  wave: "#00afd7",
} as const;

export const TILE_COLOURS: Record<Colour, string> = { p: "#ff7fd4", o: "#ff7a00", y: "#ffee4a", g: "#48d048" };

/** Bold, inverse and underline are not colours: the cursor and the running command need them under NO_COLOR too. */
export const emphasis = new Chalk({ level: 1 });

/** Text keeps to the terminal's own named colours, which its theme has made readable. */
export const TONES: Record<Exclude<Tone, "code">, (text: string) => string> = {
  plain: (text) => text,
  quiet: (text) => chalk.dim(text),
  good: (text) => chalk.green(text),
  warning: (text) => chalk.yellow(text),
  error: (text) => chalk.red(text),
};
