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
import { kindAt } from "./find-map.js";

export function uniqueSuffix(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 10)}`;
}

function flushFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  } catch {
    // Windows cannot open a folder. The file is in place all the same.
  }
}

/** Writes a file whole or not at all: the text goes to a file beside it, reaches the disk, and then takes its name. */
export function writeAtomically(path: string, text: string): void {
  const exists = kindAt(path) === "file";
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
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
  flushFolder(folder);
}
