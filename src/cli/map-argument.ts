import { withEnergy } from "../games/rescue/rules.js";
import { loadMap, type NamedMap, readMapFile } from "../store/map-file.js";
import { STANDARD_INPUT } from "../store/read-file.js";

export interface EnergyOption {
  readonly energy?: string;
}

export function mapArgument(name: string, { energy }: EnergyOption): NamedMap {
  return withEnergy(name === STANDARD_INPUT ? readMapFile(name) : loadMap(name, process.cwd()), energy);
}
