import type { GameMap } from "../grid/map.js";
import { keyOf } from "./map-key.js";
import type { Notices } from "./notices.js";
import type { Fields, RecordStore } from "./records.js";

export interface StoredProgram {
  readonly program: string;
  /** An earlier text, for undo to bring back. */
  readonly dropped?: string;
}

function interpret({ program, dropped }: Fields): StoredProgram | undefined {
  return typeof program === "string"
    ? { program, dropped: typeof dropped === "string" ? dropped : undefined }
    : undefined;
}

/** The text of the player's own program on each map, a record for each. */
export class Programs {
  /** Records that could not be read, and so must not be written over. */
  private readonly untouchable = new Set<string>();

  constructor(
    private readonly store: RecordStore,
    private readonly notices: Notices,
  ) {}

  read(map: GameMap): StoredProgram {
    const reading = this.store.read(keyOf(map), interpret);
    if (reading.kind === "kept") this.untouchable.add(keyOf(map));
    if ("note" in reading) this.notices.add(reading.kind, reading.note);
    return reading.kind === "read" ? reading.value : { program: "" };
  }

  /** Says whether it has been stored. */
  write(map: GameMap, stored: StoredProgram, flush: boolean): boolean {
    const key = keyOf(map);
    if (this.untouchable.has(key)) return false;
    const failure = this.store.write(key, { map: key, ...stored }, { flush });
    if (failure) this.notices.add("unwritable", `Your programs cannot be saved ${failure}. You can play on.`);
    return !failure;
  }
}
