import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { gameOf } from "../games/index.js";
import { boardsOf, type GameMap, isOpen } from "../grid/map.js";

const keys = new WeakMap<GameMap, string>();

/** Names a map by what decides its games. Its file name, title and spacing may change; a tile may not. */
export function keyOf(map: GameMap): string {
  const known = keys.get(map);
  if (known) return known;
  const { supplies = {} } = gameOf(map).rules.start(map);
  const hash = sha256.create();
  if (isOpen(map)) hash.update(`toolbox ${map.toolbox.join(" ")}\n`);
  for (const { width, height, tiles } of boardsOf(map))
    hash.update(`${[map.game, width, height, ...Object.values(supplies)].join(" ")}\n`).update(tiles);
  const key = bytesToHex(hash.digest()).slice(0, 32);
  keys.set(map, key);
  return key;
}
