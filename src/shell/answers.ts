import type { NamedMap } from "../course/pack.js";
import { isBesideHidingPack } from "../store/packs.js";
import type { Services } from "./command.js";

const besideHidingPack = new WeakMap<NamedMap, boolean>();

/** Whether the map's pack has turned `solve` and `watch` off. The screen asks for each frame, so a file is read once. */
export function hidesAnswer({ courses }: Services, loaded: NamedMap): boolean {
  if (!besideHidingPack.has(loaded)) besideHidingPack.set(loaded, isBesideHidingPack(loaded));
  return besideHidingPack.get(loaded) || courses.placeOf(loaded.map)?.pack.hidesAnswers === true;
}
