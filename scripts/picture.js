// Plays the built game in a real terminal, and draws that screen for the README.
import { writeFileSync } from "node:fs";
import { ROLLCODE, Tmux } from "../test/support/tmux.js";
import { screenToSvg } from "./screen-to-svg.js";

const [COLUMNS, ROWS] = [124, 34];
const terminal = new Tmux(COLUMNS, ROWS);
try {
  terminal.enter(`${ROLLCODE} play heart`);
  await terminal.until("play›");
  terminal.type("\t// Up the left side\nLoop<3><Left Up>\nLoop<5><Left Up>\nLoop<2><Right Up> Right");
  await terminal.until(/Up> Right/);
  const svg = await screenToSvg(terminal.screen({ colours: true }), COLUMNS, ROWS);
  writeFileSync(new URL("../docs/screenshot.svg", import.meta.url), svg);
} finally {
  terminal.close();
}
