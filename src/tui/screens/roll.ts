import type { Scene } from "../../shell/scene.js";
import type { OnMap } from "../../shell/session.js";
import { gridScreen } from "./grid.js";

export const rollScreen = (table: OnMap, scene: Scene) => gridScreen(table, scene, ["Right Down …", "roll"]);
