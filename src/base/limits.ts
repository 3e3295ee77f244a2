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

export function bytesAllowed(limit: SizeLimit): number {
  return limit.megabytes * 1024 * 1024;
}

export function checkSize(bytes: number, limit: SizeLimit): void {
  if (bytes > bytesAllowed(limit)) {
    refuse("too-large", `This ${limit.what} is too large: the limit is ${limit.megabytes} MB.`);
  }
}
