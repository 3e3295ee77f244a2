import { refuse } from "./problem.js";

export const MAX_SIDE = 1000;
/** A map without bonuses or cells needs only a shortest path, so it can be larger. */
export const MAX_PLAIN_SIDE = 3000;

export interface SizeLimit {
  readonly what: string;
  readonly megabytes: number;
}

export const MAP_LIMIT: SizeLimit = { what: "map", megabytes: 20 };
export const BONUS_MAP_LIMIT: SizeLimit = { what: "map with bonuses or cells", megabytes: 8 };
export const PROGRAM_LIMIT: SizeLimit = { what: "program", megabytes: 1 };
export const HAND_IN_LIMIT: SizeLimit = { what: "hand-in", megabytes: 4 };
export const LIST_LIMIT: SizeLimit = { what: "list", megabytes: 4 };
export const ZIP_LIMIT: SizeLimit = { what: "zip", megabytes: 500 };
/** All that is read out of one zip, and out of the zips inside it. */
export const UNPACKED_LIMIT: SizeLimit = { what: "zip, unpacked,", megabytes: 200 };
/** The files in one folder or zip, with all that lies below it. */
export const MOST_FILES = 100_000;

export function bytesAllowed(limit: SizeLimit): number {
  return limit.megabytes * 1024 * 1024;
}

export function checkSize(bytes: number, limit: SizeLimit): void {
  if (bytes > bytesAllowed(limit)) {
    refuse("too-large", `This ${limit.what} is too large: the limit is ${limit.megabytes} MB.`);
  }
}
