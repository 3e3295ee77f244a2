import type { Glyphs } from "../draw/tiles.js";
import { gridScreen } from "./grid.js";

export const ROLL_GLYPHS: Glyphs = { player: "●", bonus: "◆", goal: "◎" };

export const rollScreen = gridScreen(ROLL_GLYPHS, ["Right Down …", "roll"]);
