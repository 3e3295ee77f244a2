// Plays the built game in a real terminal, and draws that screen for the README.
import { writeFileSync } from "node:fs";
import { ROLLCODE, Tmux } from "../test/support/tmux.js";
import { screenToSvg } from "./screen-to-svg.js";

const [COLUMNS, ROWS] = [80, 24];
const terminal = new Tmux(COLUMNS, ROWS);
try {
  terminal.enter(`${ROLLCODE} play butterfly`);
  await terminal.until("play›");
  terminal.enter("solve");
  await terminal.until("Optimal");
  const svg = await screenToSvg(terminal.screen({ colours: true }), COLUMNS, ROWS);
  writeFileSync(new URL("../docs/screenshot.svg", import.meta.url), svg);
} finally {
  terminal.close();
}
