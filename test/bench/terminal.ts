import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { scratch } from "./measure.js";

/**
 * Runs a command on a pseudo-terminal, through `script`, and times what it writes there. tmux would add its own
 * drawing, and a process for each look at the screen.
 */
export function openInTerminal(columns, rows, command) {
  const { NO_COLOR: _, ...inherited } = process.env;
  const home = mkdtempSync(join(scratch, "home-"));
  const env = { ...inherited, TERM: "xterm-256color", COLORTERM: "truecolor", ROLLCODE_HOME: home };
  const shell = `stty cols ${columns} rows ${rows}; echo started; exec ${command}`;
  const child = spawn("script", ["-qfc", shell, "/dev/null"], { env });
  let written = "";
  let look = () => {};
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    written += chunk;
    look();
  });

  /** Gives the moment at which a text, colours aside, has been written. */
  function until(text) {
    return new Promise((resolve) => {
      look = () => {
        const now = performance.now();
        if (written.includes(text) || stripVTControlCharacters(written).includes(text)) resolve(now);
      };
      look();
    });
  }

  async function timeTo(keys, text) {
    written = "";
    const began = performance.now();
    child.stdin.write(keys);
    return (await until(text)) - began;
  }

  return { until, timeTo, close: () => child.kill() };
}
