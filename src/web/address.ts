import { refuse } from "../base/problem.js";
import { levelsOf } from "../course/course.js";
import type { NamedMap } from "../course/pack.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import type { Desk } from "./desk.js";
import { compactText, readOwnMap } from "./own-maps.js";

const MAP_PREFIX = "map=";

export const LEVEL_MAP_LINK = "#";

/** A level goes by its name. Any other map travels whole in the link. */
export function linkTo({ course }: Desk, level: NamedMap): string {
  const isLevel = levelsOf(course).includes(level);
  return isLevel ? `#${encodeURIComponent(level.name)}` : `#${MAP_PREFIX}${encodeURIComponent(compactText(level.map))}`;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return refuse("invalid-link", "That link is cut short or damaged. Ask for it again.");
  }
}

/** The level that the end of an address stands for. Nothing stands for the level map. */
export function levelAtAddress({ course, ownMaps }: Desk, hash: string): NamedMap | undefined {
  const wanted = decoded(hash.slice(1));
  if (!wanted) return undefined;
  const names = new PuzzleNames(levelsOf(course));
  const level = names.find(wanted);
  if (level) return level;
  if (wanted.startsWith(MAP_PREFIX)) return ownMaps.add(readOwnMap(wanted.slice(MAP_PREFIX.length)), true);
  return refuse("not-found", names.describeUnknown(wanted));
}
