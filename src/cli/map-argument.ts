import type { NamedMap } from "../course/pack.js";
import { withEnergy } from "../games/rescue/rules.js";
import { loadMap, readMapFile } from "../store/map-file.js";
import { STANDARD_INPUT } from "../store/read-file.js";

export interface LegendOption {
  readonly legend?: string;
}

/** The options of every command that reads a map to play or solve. */
export interface MapOptions extends LegendOption {
  readonly energy?: string;
}

export function mapArgument(name: string, { energy, legend }: MapOptions): NamedMap {
  return withEnergy(name === STANDARD_INPUT ? readMapFile(name, legend) : loadMap(name, process.cwd(), legend), energy);
}
