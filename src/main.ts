#!/usr/bin/env node
import { printable } from "./base/text.js";
import { runCommandLine } from "./cli/program.js";

/** For a fault in Rollcode itself; sysexits.h calls it EX_SOFTWARE. */
const INTERNAL_ERROR = 70;

process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
  // The reader has gone, as `head` does when it has enough.
  if (error.code === "EPIPE") process.exit();
  // Exit handlers put the terminal right first, or the message would vanish with the full screen.
  const detail = process.env.ROLLCODE_DEBUG
    ? error.stack
    : `${printable(String(error.message))} (ROLLCODE_DEBUG=1 shows where)`;
  process.on("exit", () => process.stderr.write(`Rollcode has failed: ${detail}\n`));
  process.exit(INTERNAL_ERROR);
});

await runCommandLine(process.argv.slice(2));
