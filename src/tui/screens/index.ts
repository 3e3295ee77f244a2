import type { GameName } from "../../grid/map.js";
import type { Scene } from "../../shell/scene.js";
import type { OnMap } from "../../shell/session.js";
import { type Layout, layoutOf } from "../layout.js";
import type { View } from "../view.js";
import { blackboxScreen } from "./blackbox.js";
import { editorScreen } from "./editor.js";
import { mazeScreen } from "./maze.js";
import { pageScreen } from "./page.js";
import { pickerScreen } from "./picker.js";
import { rescueScreen } from "./rescue.js";
import { rollScreen } from "./roll.js";
import type { Screen } from "./screen.js";
import { stepperOver } from "./stepper.js";

const GAME_SCREENS: Record<GameName, (table: OnMap, scene: Scene) => Screen> = {
  roll: rollScreen,
  rescue: rescueScreen,
  maze: mazeScreen,
};

/** The screen of the game that `scene` shows. While an animation plays, that may not be the session's own scene. */
function gameScreen(table: OnMap, scene: Scene): Screen {
  return GAME_SCREENS[scene.map.game](table, scene);
}

export function screenOf({ session, page, frame }: View): Screen {
  if (page) return pageScreen;
  switch (session.mode) {
    case "lobby":
      return pickerScreen;
    case "map":
    case "play":
    case "over":
      return gameScreen(session, frame ?? session.scene);
    case "step":
      return stepperOver(gameScreen(session.behind, frame ?? session.scene));
    case "edit":
      return editorScreen(session);
    case "box":
      return blackboxScreen(session.box);
  }
}

export function layoutFor(view: View): Layout {
  const screen = screenOf(view);
  return layoutOf(view.size, screen.wantedRows(view), screen.fewestLogRows);
}
