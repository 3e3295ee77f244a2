import { loadMap, type NamedMap, readMapFile } from "../store/map-file.js";
import { STANDARD_INPUT } from "../store/read-file.js";

export function mapArgument(name: string): NamedMap {
  return name === STANDARD_INPUT ? readMapFile(name) : loadMap(name, process.cwd());
}
