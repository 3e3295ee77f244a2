import { MAP_LIMIT } from "../base/limits.js";
import { headed } from "../base/problem.js";
import { quoted } from "../base/text.js";
import type { NamedMap } from "../course/pack.js";
import { parseMap } from "../games/index.js";
import { findMap, mapName } from "./find-map.js";
import { readLimited, STANDARD_INPUT } from "./read-file.js";

export function readMapFile(path: string, legend?: string): NamedMap {
  const name = path === STANDARD_INPUT ? "standard input" : mapName(path);
  const bytes = readLimited(path, MAP_LIMIT);
  return { name, map: headed(`Invalid map ${quoted(name)}`, () => parseMap(bytes, legend)), path, legend };
}

export function loadMap(typed: string, folder: string, legend?: string): NamedMap {
  return readMapFile(findMap(typed, folder), legend);
}
