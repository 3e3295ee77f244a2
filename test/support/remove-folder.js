import { rmSync } from "node:fs";

const [TRIES, PAUSE_MS] = [100, 50];

/**
 * Removes a folder that a process on its way out may still be writing to: a game that loses its terminal saves its
 * program first. `rmSync`'s own retries do not help, since they never look for files that have arrived meanwhile.
 */
export function removeFolder(folder) {
  for (let triesLeft = TRIES; ; triesLeft--) {
    try {
      return rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      if (error.code !== "ENOTEMPTY" || triesLeft === 0) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
