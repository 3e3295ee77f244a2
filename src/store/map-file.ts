import { MAP_LIMIT } from "../base/limits.js";
import { headed } from "../base/problem.js";
import { quoted } from "../base/text.js";
import { parseMap } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
import { findMap, mapName } from "./find-map.js";
import { readLimited, STANDARD_INPUT } from "./read-file.js";

export interface NamedMap {
  readonly name: string;
  readonly map: GameMap;
  /** Where it was read from, if it is a file. */
  readonly path?: string;
  /** Its text, if it is not a file. */
  readonly text?: string;
  /** The legend that was given with it, which is needed to read its file again. */
  readonly legend?: string;
}

export function readMapFile(path: string, legend?: string): NamedMap {
  const name = path === STANDARD_INPUT ? "standard input" : mapName(path);
  const bytes = readLimited(path, MAP_LIMIT);
  return { name, map: headed(`Invalid map ${quoted(name)}`, () => parseMap(bytes, legend)), path, legend };
}

export function loadMap(typed: string, folder: string, legend?: string): NamedMap {
  return readMapFile(findMap(typed, folder), legend);
}
