import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { removeFolder } from "./remove-folder.js";

export const ROLLCODE = `"${process.execPath}" "${fileURLToPath(new URL("../../dist/main.js", import.meta.url))}"`;

export function hasTmux() {
  try {
    execFileSync("tmux", ["-V"]);
    return true;
  } catch {
    return false;
  }
}

/** A shell in a real terminal, on a tmux server and in a folder of its own. */
export class Tmux {
  folder = mkdtempSync(join(tmpdir(), "rollcode-"));

  constructor(columns = 80, rows = 24) {
    const settings = `ROLLCODE_HOME=${join(this.folder, "home")} COLORTERM=truecolor LANG=C.UTF-8 PS1='$ '`;
    const size = ["-x", String(columns), "-y", String(rows)];
    this.tmux("new-session", "-d", ...size, "-c", this.folder, `env -u NO_COLOR ${settings} sh -i`);
  }

  tmux(...words) {
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(this.folder, "socket"), ...words], {
      encoding: "utf8",
    });
  }

  keys(...names) {
    this.tmux("send-keys", ...names);
  }

  type(text) {
    this.tmux("send-keys", "-l", "--", text);
  }

  enter(line) {
    this.type(line);
    this.keys("Enter");
  }

  /** Where a text begins on the screen, counted from 1 as mouse reports are. */
  find(text) {
    const lines = this.screen().split("\n");
    const row = lines.findIndex((line) => line.includes(text));
    return { x: lines[row].indexOf(text) + 1, y: row + 1 };
  }

  click(x, y, button = 0) {
    this.type(`\x1b[<${button};${x};${y}M\x1b[<${button};${x};${y}m`);
  }

  hover(x, y) {
    this.type(`\x1b[<35;${x};${y}M`);
  }

  screen({ colours = false } = {}) {
    return this.tmux("capture-pane", "-p", ...(colours ? ["-e", "-N"] : []));
  }

  /** A tmux format such as `alternate_on`. */
  ask(name) {
    return this.tmux("display-message", "-p", `#{${name}}`).trim();
  }

  /** Waits for a text, a pattern or a condition on the screen, and returns that screen. */
  async until(wanted, options) {
    const shows = (screen) =>
      typeof wanted === "function"
        ? wanted(screen)
        : typeof wanted === "string"
          ? screen.includes(wanted)
          : wanted.test(screen);
    for (let tries = 0; tries < 1000; tries++) {
      const screen = this.screen(options);
      // A large frame reaches tmux in pieces, so a screen counts only if it is still the same at a second look.
      if (shows(screen) && this.screen(options) === screen) return screen;
      await sleep(20);
    }
    throw new Error(`Never saw ${wanted} in:\n${this.screen()}`);
  }

  close() {
    this.tmux("kill-server");
    removeFolder(this.folder);
  }
}
