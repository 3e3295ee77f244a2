import { capitalised, withCommas } from "../base/text.js";
import { boardsOf, type GameMap } from "../grid/map.js";
import type { Course } from "./course.js";
import { tipAwayFromTerminal } from "./tips.js";
export const PAGE_DATA_ID = "puzzles";

/** A larger board could be neither read nor drawn quickly. */
const MOST_TILES = 200 * 200;

/** Why the page cannot play a map, if it cannot. */
export function whyNotOnPage(map: GameMap): string | undefined {
  if (map.game !== "roll") return `It is a ${capitalised(map.game)} map, and those are played in the terminal.`;
  const isTooLarge = boardsOf(map).some(({ tiles }) => tiles.length > MOST_TILES);
  return isTooLarge
    ? `It has more than ${withCommas(MOST_TILES)} tiles, so it can only be played in the terminal.`
    : undefined;
}

/** The puzzles that a page is written with, as JSON. The maps are already read, which saves the page a tenth of a second. */
export function encodeCourse(course: Course): string {
  const packs = course.map(({ name, title, world, hidesAnswers, levels }) => ({
    name,
    title,
    world,
    hidesAnswers,
    levels: levels.map((level) => ({
      name: level.name,
      map: { ...level.map, tip: tipAwayFromTerminal(level, { world }) },
    })),
  }));
  return JSON.stringify(packs, (key, value) => (key === "tiles" ? value.join("") : value));
}

export function decodeCourse(json: string): Course {
  return JSON.parse(json, (key, value) => (key === "tiles" ? Uint8Array.from(value, Number) : value));
}
