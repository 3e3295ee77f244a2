import type { GameMap } from "../grid/map.js";
import { MAX_STARS } from "../play/score.js";
import { keyOf } from "./map-key.js";
import type { NamedMap, Pack } from "./pack.js";
import type { Progress } from "./progress.js";
/** The packs that `next` leads through: the campaign's worlds, or one pack alone. */
export type Course = readonly Pack[];

/** Where a level stands. */
export interface Place {
  readonly course: Course;
  readonly pack: Pack;
  /** Among the pack's levels. */
  readonly index: number;
}

export const levelsOf = (course: Course) => course.flatMap(({ levels }) => levels);
export const levelAt = ({ pack, index }: Place) => pack.levels[index];

function placesIn(course: Course): Place[] {
  return course.flatMap((pack) => pack.levels.map((_, index) => ({ course, pack, index })));
}

/** Which level a map is, wherever it was loaded from. The very same map comes before one that only has its tiles. */
export function findLevel(courses: readonly Course[], map: GameMap | undefined): Place | undefined {
  if (!map) return undefined;
  const places = courses.flatMap(placesIn);
  return (
    places.find((place) => levelAt(place).map === map) ??
    places.find((place) => keyOf(levelAt(place).map) === keyOf(map))
  );
}

export function starsOn(progress: Progress, { map }: NamedMap): number {
  return progress.best(map)?.stars ?? 0;
}

export function starsAmong(progress: Progress, among: readonly NamedMap[]): number {
  return among.reduce((sum, level) => sum + starsOn(progress, level), 0);
}

/** The level after `current`; failing that the first without a win, then the first short of stars; else nothing. */
export function nextLevel(progress: Progress, course: Course, current?: Place): Place | undefined {
  const places = placesIn(course);
  const at = places.findIndex(({ pack, index }) => pack === current?.pack && index === current.index);
  const firstBelow = (stars: number) => places.find((place) => starsOn(progress, levelAt(place)) < stars);
  return (at >= 0 ? places[at + 1] : undefined) ?? firstBelow(1) ?? firstBelow(MAX_STARS);
}

/** The campaign, and the packs that the player has opened beside it. */
export class Courses {
  /** The one that was opened last comes first. */
  packs: readonly Pack[] = [];
  /** The pack or world that was opened last. */
  chosen?: Pack;

  /** Reading the campaign takes time, so it is asked for only when it is needed. */
  constructor(readonly campaign: () => Course) {}

  open(pack: Pack): void {
    this.chosen = pack;
    if (!pack.world) this.packs = [pack, ...this.packs.filter(({ name }) => name !== pack.name)];
  }

  placeOf(map: GameMap | undefined): Place | undefined {
    return map && findLevel([...this.packs.map((pack) => [pack]), this.campaign()], map);
  }

  /** What `next` would play after a map. After one that is no level, it goes on with what was opened last. */
  after(progress: Progress, map: GameMap | undefined): Place | undefined {
    const place = this.placeOf(map);
    if (place) return nextLevel(progress, place.course, place);
    return nextLevel(progress, this.chosen ? [this.chosen] : this.campaign());
  }
}
