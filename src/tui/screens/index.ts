import type { GameName } from "../../grid/map.js";
import { type Layout, layoutOf } from "../layout.js";
import { sceneIn, type View } from "../view.js";
import { blackboxScreen } from "./blackbox.js";
import { editorScreen } from "./editor.js";
import { mazeScreen } from "./maze.js";
import { pageScreen } from "./page.js";
import { pickerScreen } from "./picker.js";
import { rescueScreen } from "./rescue.js";
import { rollScreen } from "./roll.js";
import type { Screen } from "./screen.js";
import { stepperOver } from "./stepper.js";

const GAME_SCREENS: Record<GameName, Screen> = { roll: rollScreen, rescue: rescueScreen, maze: mazeScreen };

export function screenOf(view: View): Screen {
  const scene = sceneIn(view);
  if (view.page) return pageScreen;
  if (view.session.box && !view.session.isBoxHidden) return blackboxScreen;
  if (!scene) return view.session.draft ? editorScreen : pickerScreen;
  return view.session.stepper ? stepperOver(GAME_SCREENS[scene.map.game]) : GAME_SCREENS[scene.map.game];
}

export function layoutFor(view: View): Layout {
  const screen = screenOf(view);
  return layoutOf(view.size, screen.wantedRows(view), screen.fewestLogRows);
}
