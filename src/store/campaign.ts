import { capitalised } from "../base/text.js";
import type { GameMap } from "../grid/map.js";
import { MAX_STARS } from "../play/score.js";
import { bundledMaps } from "./find-map.js";
import { type NamedMap, readMapFile } from "./map-file.js";
import { keyOf, type Progress } from "./progress.js";

export const LEVELS_PER_WORLD = 8;

let levels: readonly NamedMap[] | undefined;

/** In the order of their names, which is the order of teaching. */
export function campaignLevels(): readonly NamedMap[] {
  levels ??= bundledMaps()
    .filter(({ group }) => group === "campaign")
    .map(({ path }) => readMapFile(path));
  return levels;
}

export interface World {
  /** Such as "World 3: Loop". */
  readonly name: string;
  readonly topic: string;
  readonly levels: readonly NamedMap[];
}

export function campaignWorlds(): World[] {
  return Array.from({ length: campaignLevels().length / LEVELS_PER_WORLD }, (_, index) => {
    const own = campaignLevels().slice(index * LEVELS_PER_WORLD, (index + 1) * LEVELS_PER_WORLD);
    const topic = capitalised(own[0].map.teaches ?? "");
    return { name: `World ${index + 1}: ${topic}`, topic, levels: own };
  });
}

/** Which level a map is, wherever it was loaded from; -1 if none. */
export function levelIndexOf(map: GameMap | undefined): number {
  return map ? campaignLevels().findIndex((level) => keyOf(level.map) === keyOf(map)) : -1;
}

export function starsOn(progress: Progress, { map }: NamedMap): number {
  return progress.best(map)?.stars ?? 0;
}

export function starsAmong(progress: Progress, among: readonly NamedMap[]): number {
  return among.reduce((sum, level) => sum + starsOn(progress, level), 0);
}

/** The level after `current`; failing that the first without a win, then the first short of stars; else -1. */
export function nextLevelIndex(progress: Progress, current?: GameMap): number {
  const all = campaignLevels();
  const index = levelIndexOf(current);
  if (index >= 0 && index + 1 < all.length) return index + 1;
  const unwon = all.findIndex((level) => starsOn(progress, level) === 0);
  return unwon >= 0 ? unwon : all.findIndex((level) => starsOn(progress, level) < MAX_STARS);
}
