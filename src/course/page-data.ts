import { capitalised, withCommas } from "../base/text.js";
import { formatMap, parseMap } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
import { boardsOf } from "../grid/map.js";
import type { Course } from "./course.js";
import type { Pack } from "./pack.js";
import { tipAwayFromTerminal } from "./tips.js";
/** The puzzles that a page is written with, as JSON. It holds no answers: the page proves par for itself. */
export type PageData = readonly (Omit<Pack, "levels" | "files" | "unread"> & {
  readonly levels: readonly { readonly name: string; readonly text: string }[];
})[];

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

/** A map's file, with no spaces between its tiles. */
export function compactText(map: GameMap): string {
  return formatMap(map)
    .map((line) => (line.includes(":") ? line : line.replaceAll(" ", "")))
    .join("\n");
}

export function pageDataOf(course: Course): PageData {
  return course.map(({ name, title, world, hidesAnswers, levels }) => ({
    name,
    title,
    world,
    hidesAnswers,
    levels: levels.map((level) => ({
      name: level.name,
      text: compactText({ ...level.map, tip: tipAwayFromTerminal(level, { world }) }),
    })),
  }));
}

export function courseOf(data: PageData): Course {
  return data.map((pack) => ({
    ...pack,
    levels: pack.levels.map(({ name, text }) => ({ name, map: parseMap(text) })),
  }));
}
