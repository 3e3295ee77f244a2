import type { GameName } from "../../grid/map.js";
import { type Layout, layoutOf } from "../layout.js";
import { sceneIn, type View } from "../view.js";
import { gridScreen } from "./grid.js";
import { lobbyScreen } from "./lobby.js";
import { pageScreen } from "./page.js";
import type { Screen } from "./screen.js";

const GAME_SCREENS: Record<GameName, Screen> = { roll: gridScreen({ player: "●", bonus: "◆", goal: "◎" }) };

export function screenOf(view: View): Screen {
  const scene = sceneIn(view);
  if (view.page) return pageScreen;
  return scene ? GAME_SCREENS[scene.map.game] : lobbyScreen;
}

export function layoutFor(view: View): Layout {
  return layoutOf(view.size, screenOf(view).wantedRows(view));
}
