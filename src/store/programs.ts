import { join } from "node:path";
import { quoted } from "../base/text.js";
import type { GameMap } from "../grid/map.js";
import type { Notices } from "./notices.js";
import { keyOf } from "./progress.js";
import { causeOf } from "./read-file.js";
import { type Fields, RECORD_EXTENSION, readRecord, writeRecord } from "./records.js";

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

/** The text of the player's own program on each map, a file for each. */
export class Programs {
  private readonly folder: string;
  /** Files that could not be read, and so must not be written over. */
  private readonly untouchable = new Set<string>();

  constructor(
    home: string,
    private readonly notices: Notices,
  ) {
    this.folder = join(home, "programs");
  }

  read(map: GameMap): StoredProgram {
    const path = this.pathOf(map);
    const reading = readRecord(path, interpret);
    if (reading.kind === "kept") this.untouchable.add(path);
    if ("note" in reading) this.notices.add(reading.kind, reading.note);
    return reading.kind === "read" ? reading.value : { program: "" };
  }

  write(map: GameMap, stored: StoredProgram, flush: boolean): void {
    const path = this.pathOf(map);
    try {
      if (!this.untouchable.has(path)) writeRecord(path, { map: keyOf(map), ...stored }, flush);
    } catch (error) {
      const text = `Your programs cannot be saved in ${quoted(this.folder)}: ${causeOf(error)}. You can play on.`;
      this.notices.add("unwritable", text);
    }
  }

  private pathOf(map: GameMap): string {
    return join(this.folder, keyOf(map) + RECORD_EXTENSION);
  }
}
