import { printable } from "../base/text.js";
import type { GameMap } from "../grid/map.js";
import { compareScores, MAX_STARS, type Score } from "../play/score.js";
import { keyOf } from "./map-key.js";
import type { Notices } from "./notices.js";
import { type Fields, type RecordStore, uniqueSuffix } from "./records.js";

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
 * The best win on each map. A win is a record of its own that is never changed, and is deleted only once a better one
 * is stored. So no lock is needed: neither a kill nor a second game can take away what was stored.
 */
export class Progress {
  /** By map, this game's wins included even where they could not be stored. */
  private readonly bests = new Map<string, Win>();
  /** By name: the records that have been read, and what was in them if it was usable. */
  private readonly records = new Map<string, { key: string; win: Win } | undefined>();
  /** The maps whose answer the player has been shown since the game was started. */
  private readonly answered = new Set<string>();

  constructor(
    private readonly store: RecordStore,
    private readonly notices: Notices,
  ) {}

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
    for (const name of this.store.names()) {
      if (this.records.has(name)) continue;
      const reading = this.store.read(name, interpret);
      this.records.set(name, reading.kind === "read" ? reading.value : undefined);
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
    const stored = [...this.records].filter(([, record]) => record?.key === key);
    if (!stored.every(([, record]) => isBetter(best, record?.win))) return;
    const replaces = stored.map(([name]) => name);
    const failure = this.store.write(`${key}-${uniqueSuffix()}`, { map: key, ...best }, { replaces });
    if (failure) this.notices.add("unwritable", `Progress cannot be saved ${failure}. You can play on.`);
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
