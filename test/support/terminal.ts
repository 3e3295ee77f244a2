import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as plainTest } from "vitest";
import { hasTmux, Tmux } from "./tmux.js";

/** A test with a real terminal. It is skipped where there is no tmux, except in CI, where that is a failure. */
export const test = plainTest
  .extend({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    terminal: async ({}, use) => {
      const terminal = new Tmux();
      await use(terminal);
      terminal.close();
    },
  })
  .skipIf(!process.env.CI && !hasTmux());

export function putFile(terminal, name, rows) {
  writeFileSync(join(terminal.folder, name), rows.join("\n"), { mode: 0o755 });
}
