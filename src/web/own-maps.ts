import { headed, refuse } from "../base/problem.js";
import { printable, slugOf } from "../base/text.js";
import { keyOf } from "../course/map-key.js";
import type { NamedMap } from "../course/pack.js";
import { whyNotOnPage } from "../course/page-data.js";
import type { Fields, RecordStore } from "../course/records.js";
import { formatMap, parseMap } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
/** A map's file, with no spaces between its tiles. */
export function compactText(map: GameMap): string {
  return formatMap(map)
    .map((line) => (line.includes(":") ? line : line.replaceAll(" ", "")))
    .join("\n");
}

/** A map that the player has brought. The page's limits hold for it. */
export function readOwnMap(text: string, fileName?: string): NamedMap {
  const map = headed("That is not a map", () => parseMap(text));
  const cause = whyNotOnPage(map);
  if (cause) refuse("invalid-map", cause);
  return { name: printable(fileName?.replace(/\.txt$/i, "") ?? (slugOf(map.title ?? "") || "my-map")), map };
}

function interpret({ name, text }: Fields): NamedMap | undefined {
  return typeof name === "string" && typeof text === "string" ? readOwnMap(text, name) : undefined;
}

/** The maps that the player has opened, so that the way back to them does not depend on a file or a link. */
export class OwnMaps {
  private readonly known = new Map<string, NamedMap>();

  constructor(private readonly store: RecordStore) {}

  all(): NamedMap[] {
    for (const key of this.store.names()) {
      const reading = this.known.has(key) ? undefined : this.store.read(key, interpret);
      if (reading?.kind === "read") this.known.set(key, reading.value);
    }
    return [...this.known.values()];
  }

  /** Gives the map as it is known from now on. A link has no file name, so it takes the name that the map had. */
  add(level: NamedMap, keepsName = false): NamedMap {
    const key = keyOf(level.map);
    const known = this.all().find(({ map }) => keyOf(map) === key);
    const added = keepsName && known ? { ...level, name: known.name } : level;
    this.known.set(key, added);
    this.store.write(key, { name: added.name, text: compactText(added.map) });
    return added;
  }
}
