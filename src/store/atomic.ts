import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { uniqueSuffix } from "../course/records.js";
import { isReservedOnWindows } from "./file-names.js";
import { kindAt } from "./find-map.js";
import { codeOf, pause, RESERVED_NAME } from "./read-file.js";

/** Windows refuses a rename with these while a virus scanner or an indexer has either file open. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const RETRY_PAUSES_MS = [10, 20, 40, 80, 160, 320];

function flushFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  } catch {
    // Windows cannot open a folder. The file is in place all the same.
  }
}

/** Renames a file, and on Windows tries again for a moment if it is in use. */
export function renamePatiently(from: string, to: string): void {
  for (const milliseconds of process.platform === "win32" ? RETRY_PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error;
      pause(milliseconds);
    }
  }
  renameSync(from, to);
}

/**
 * Writes a file whole or not at all: the text goes to a file beside it, reaches the disk, and then takes its name.
 * Without `flush` it does not wait for the disk, and so outlasts a kill but perhaps not a power cut.
 */
export function writeAtomically(path: string, text: string, flush = true): void {
  const exists = kindAt(path) === "file";
  // Node can make such a file, but most other programs could then neither open nor delete it.
  if (!exists && process.platform === "win32" && isReservedOnWindows(basename(path))) {
    throw Object.assign(new Error(`Reserved name: ${path}`), { code: RESERVED_NAME });
  }
  // A link stays a link, and the file keeps its permissions.
  const target = exists ? realpathSync(path) : path;
  const folder = dirname(target);
  mkdirSync(folder, { recursive: true });
  const temporary = join(folder, `.${basename(target)}.${uniqueSuffix()}.tmp`);
  const descriptor = openSync(temporary, "wx");
  try {
    try {
      if (exists) fchmodSync(descriptor, statSync(target).mode);
      writeFileSync(descriptor, text);
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renamePatiently(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
  if (flush) flushFolder(folder);
}
