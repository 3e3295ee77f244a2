import { type GameMap, type GameName, isOpen } from "../../grid/map.js";
import { mazePresentation } from "./maze.js";
import { openPresentation } from "./open.js";
import type { Presentation } from "./presentation.js";
import { rescuePresentation } from "./rescue.js";
import { rollPresentation } from "./roll.js";

const PRESENTATIONS: Record<GameName, Presentation> = {
  roll: rollPresentation,
  rescue: rescuePresentation,
  maze: mazePresentation,
};

/** With no map, the rolling game's. */
export function presentationOf(map?: GameMap): Presentation {
  return map && isOpen(map) ? openPresentation(map) : PRESENTATIONS[map?.game ?? "roll"];
}

export const LAUNCH_COMMANDS = Object.values(PRESENTATIONS).flatMap(({ launch }) => launch ?? []);
