import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { printable, quoted } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { boardsOf, type GameMap, isOpen } from "../grid/map.js";
import { compareScores, MAX_STARS, type Score } from "../play/score.js";
import { uniqueSuffix } from "./atomic.js";
import { entriesOf } from "./find-map.js";
import { Notices } from "./notices.js";
import { causeOf, isSpecialFile } from "./read-file.js";
import { type Fields, RECORD_EXTENSION, readRecord, writeRecord } from "./records.js";

export interface Win extends Score {
  readonly stars: number;
  readonly program: string;
  /** Set if `solve` or `watch` had shown the answer in the same sitting. */
  readonly helped?: true;
  /** Set once a win has had every bonus that can be had, and a size that is proven the smallest. */
  readonly shortest?: true;
  /** Set for an open puzzle, where the smaller of two wins is the better. */
  readonly sizeFirst?: true;
}

const keys = new WeakMap<GameMap, string>();

/** Names a map by what decides its games. Its file name, title and spacing may change; a tile may not. */
export function keyOf(map: GameMap): string {
  const known = keys.get(map);
  if (known) return known;
  const { supplies = {} } = gameOf(map).rules.start(map);
  const hash = createHash("sha256");
  if (isOpen(map)) hash.update(`toolbox ${map.toolbox.join(" ")}\n`);
  for (const { width, height, tiles } of boardsOf(map))
    hash.update(`${[map.game, width, height, ...Object.values(supplies)].join(" ")}\n`).update(tiles);
  const key = hash.digest("hex").slice(0, 32);
  keys.set(map, key);
  return key;
}

function interpret(fields: Fields): { key: string; win: Win } | undefined {
  const { map, stars, bonuses, steps, size, program, helped, shortest, sizeFirst } = fields;
  const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
  if (typeof map !== "string" || typeof program !== "string") return undefined;
  if (!isCount(stars) || stars > MAX_STARS || !isCount(bonuses) || !isCount(steps) || !isCount(size)) return undefined;
  return {
    key: map,
    win: {
      stars,
      bonuses,
      steps,
      size,
      program: printable(program),
      helped: helped === true || undefined,
      shortest: shortest === true || undefined,
      sizeFirst: sizeFirst === true || undefined,
    },
  };
}

function isBetter(a: Win, b: Win | undefined): boolean {
  const marksOf = ({ helped, shortest }: Win) => (shortest ? 2 : 0) + (helped ? 0 : 1);
  return !b || (compareScores(a, b, a.sizeFirst) || b.stars - a.stars || marksOf(b) - marksOf(a)) < 0;
}

/** Help marks a map only where it has brought something new, so looking at the answer after a win costs nothing. */
function isStillHelped(known: Win, win: Win): true | undefined {
  const [gains, loses] = [outdoes(win, known), outdoes(known, win)];
  return (gains && win.helped) || (loses && known.helped) || (known.helped && win.helped) || undefined;
}

function outdoes(a: Win, b: Win): boolean {
  return compareScores(a, b, a.sizeFirst) < 0 || a.stars > b.stars || (a.shortest === true && !b.shortest);
}

/**
 * The best win on each map. A win is a file of its own that is never changed, and is deleted only once a better one
 * is on the disk. So no lock is needed: neither a kill nor a second game can take away what was stored.
 */
export class Progress {
  private readonly folder: string;
  /** By map, this game's wins included even where they could not be stored. */
  private readonly bests = new Map<string, Win>();
  /** By file name: the files that have been read, and what was in them if it was usable. */
  private readonly files = new Map<string, { key: string; win: Win } | undefined>();
  /** The maps whose answer the player has been shown since the game was started. */
  private readonly answered = new Set<string>();

  constructor(
    home: string,
    readonly notices = new Notices(),
  ) {
    this.folder = join(home, "progress");
  }

  best(map: GameMap): Win | undefined {
    return this.bests.get(keyOf(map));
  }

  noteAnswerShown(map: GameMap): void {
    this.answered.add(keyOf(map));
  }

  wasAnswerShown(map: GameMap): boolean {
    return this.answered.has(keyOf(map));
  }

  /** Takes in what has been stored since the last look, by this game or another. */
  refresh(): void {
    for (const name of entriesOf(this.folder)) {
      if (!name.endsWith(RECORD_EXTENSION) || this.files.has(name)) continue;
      const path = join(this.folder, name);
      if (isSpecialFile(path)) continue;
      const reading = readRecord(path, interpret);
      this.files.set(name, reading.kind === "read" ? reading.value : undefined);
      if (reading.kind === "read") this.remember(reading.value.key, reading.value.win);
      else if (reading.kind !== "missing") this.notices.add(reading.kind, reading.note);
    }
  }

  record(map: GameMap, win: Win): void {
    const key = keyOf(map);
    this.refresh();
    this.remember(key, win);
    const merged = this.bests.get(key) ?? win;
    // Any win without help takes the mark away, also one that is not the best.
    const best = win.helped ? merged : { ...merged, helped: undefined };
    this.bests.set(key, best);
    const stored = [...this.files].filter(([, file]) => file?.key === key);
    if (!stored.every(([, file]) => isBetter(best, file?.win))) return;
    try {
      writeRecord(join(this.folder, `${key}-${uniqueSuffix()}${RECORD_EXTENSION}`), { map: key, ...best });
      for (const [name] of stored) rmSync(join(this.folder, name), { force: true });
    } catch (error) {
      this.notices.add(
        "unwritable",
        `Progress cannot be saved in ${quoted(this.folder)}: ${causeOf(error)}. You can play on.`,
      );
    }
  }

  private remember(key: string, win: Win): void {
    const known = this.bests.get(key);
    // Against an unproven par, a better win can earn fewer stars; those once earned are kept.
    this.bests.set(key, {
      ...(known && !isBetter(win, known) ? known : win),
      stars: Math.max(win.stars, known?.stars ?? 0),
      shortest: win.shortest ?? known?.shortest,
      helped: known ? isStillHelped(known, win) : win.helped,
    });
  }
}
