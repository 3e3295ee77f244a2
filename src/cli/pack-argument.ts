import { refuse } from "../base/problem.js";
import { describeUnread, type Pack, titleOf } from "../course/pack.js";
import { locateMap } from "../store/find-map.js";
import { isBesideHidingPack, loadPack, namesPack } from "../store/packs.js";
import { STANDARD_INPUT } from "../store/read-file.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import { warn } from "./output.js";
/** A pack, or a map as a pack of one. Files that it has to leave out are named on standard error. */
export async function packArgument(name: string, options: MapOptions = {}): Promise<Pack> {
  const folder = process.cwd();
  if (!namesPack(name, folder) && (name === STANDARD_INPUT || locateMap(name, folder))) {
    const level = mapArgument(name, options);
    return { name: level.name, title: titleOf(level), levels: [level], hidesAnswers: isBesideHidingPack(level) };
  }
  refuseMapOptions(options);
  const pack = await loadPack(name, folder);
  for (const text of describeUnread(pack)) warn(text);
  return pack;
}

export function refuseMapOptions({ energy, legend, function: actions }: MapOptions & { function?: string }): void {
  if (actions !== undefined) refuse("usage", "--function is for one map, not for a pack.");
  const key = energy !== undefined ? "energy" : legend !== undefined && "legend";
  if (key) refuse("usage", `--${key} is for one map. In a pack, give each map that needs it a line "${key}: …".`);
}
