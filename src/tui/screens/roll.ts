import { gridScreen } from "./grid.js";

export const rollScreen = gridScreen(["Right Down …", "roll"]);
