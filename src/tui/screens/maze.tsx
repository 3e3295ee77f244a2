import { rookLine, slideLength } from "../../games/maze/rook.js";
import { DIRECTIONS } from "../../language/ast.js";
import { backToGame } from "../../shell/commands/play.js";
import type { Scene } from "../../shell/scene.js";
import type { OnMap } from "../../shell/session.js";
import { Board } from "../components/board.js";
import { figure, Panel } from "../components/panel.js";
import type { Cell } from "../draw/cells.js";
import { PALETTE } from "../draw/theme.js";
import { sceneCell } from "../draw/tiles.js";
import { layoutOf } from "../layout.js";
import { headingOf, keyOf, type MouseInput } from "../terminal/keys.js";
import type { Size } from "../terminal/terminal.js";
import { canWalk, type View } from "../view.js";
import { capacityOf, tileUnder } from "../viewport.js";
import { figuresOf, gridScreen, isBehindRoute, legendOf, sceneViewport } from "./grid.js";
import { buttonsFor, buttonUnder, drawMenu } from "./maze-menu.js";
import type { Controls, Screen, ScreenProps } from "./screen.js";

const LOG_ROWS = 3;
const SHORTCUTS: Record<string, string> = { "ctrl-r": "reset", "ctrl-t": "mute" };

/** How many tiles of a maze fit on a terminal. */
export function mazeRoom(size: Size): { width: number; height: number } {
  return capacityOf(layoutOf(size, Infinity, LOG_ROWS));
}

/** While the player is picked up: the tiles that it can go to, by heading. */
function rookLines({ map, state }: Scene, view: View): number[][] {
  return view.pickedUp === state ? DIRECTIONS.map((_, heading) => rookLine(map, state.tile, heading)) : [];
}

const repeated = (heading: number, tiles: number) => Array(tiles).fill(DIRECTIONS[heading]).join(" ");

function Stage({ table, scene, ...props }: ScreenProps & { table: OnMap; scene: Scene }) {
  const { view, layout, services } = props;
  const legal = new Set(rookLines(scene, view).flat());
  const cellAt = (tile: number): Cell => {
    const cell = sceneCell(scene, tile);
    const text = cell.text.trim() ? cell.text : undefined;
    if (legal.has(tile) && tile === view.hovered)
      return { text: text ?? "◇ ", colour: PALETTE.ink, ground: PALETTE.player };
    if (legal.has(tile)) return text ? cell : { text: "· ", colour: PALETTE.trail, ground: PALETTE.lit };
    return tile === scene.state.tile && view.pickedUp === scene.state
      ? { ...cell, colour: PALETTE.ink, ground: PALETTE.bonus }
      : cell;
  };
  const menu = drawMenu(
    buttonsFor(services.preferences.muted),
    typeof view.hovered === "string" ? view.hovered : undefined,
  );
  const [steps, par = ""] = figuresOf(scene, props);
  const counter = figure("Completed ", table.series?.completed ?? 0);
  return (
    <>
      <Board viewport={sceneViewport(scene, layout)} layout={layout} cellAt={cellAt} />
      <Panel layout={layout} lines={[counter, steps, par, ...menu, ...legendOf(scene.map)]} />
    </>
  );
}

function handleMouse(scene: Scene, input: MouseInput, props: ScreenProps, { update, submit }: Controls): void {
  const { view, layout, services } = props;
  const { state } = scene;
  const button = buttonUnder(buttonsFor(services.preferences.muted), layout, input);
  const tile = tileUnder(sceneViewport(scene, layout), input);
  const hovered = button?.line ?? tile;
  if (hovered !== view.hovered) update({ hovered });
  if (input.action !== "press") return;

  const lines = rookLines(scene, view);
  const heading = lines.findIndex((line) => line.includes(tile ?? -1));
  const isLeft = input.button === "left";
  update({ pickedUp: isLeft && tile === state.tile && lines.length === 0 && canWalk(view) ? state : undefined });
  if (isLeft && button) submit(button.line);
  else if (isLeft && heading >= 0) submit(repeated(heading, lines[heading].indexOf(tile ?? -1) + 1));
}

export function mazeScreen(table: OnMap, scene: Scene): Screen {
  const board = gridScreen(table, scene, ["Arrows", "move"]);
  return {
    ...board,
    stage: (props) => <Stage {...props} table={table} scene={scene} />,
    usesMouse: true,
    hasSound: true,
    fewestLogRows: LOG_ROWS,
    keys: (view) =>
      table.mode === "play" && !isBehindRoute(table)
        ? [
            ["Arrows", "move"],
            ["Shift", "slides"],
            ["Ctrl-R", "reset"],
            ["Ctrl-T", "mute"],
            ["hint", ""],
            ["help", ""],
            ["quit", ""],
          ]
        : board.keys(view),
    handle(input, props, controls) {
      const { map, state } = table.mode === "play" ? table.game : scene;
      const [step, slide] = [headingOf(input), headingOf(input, "shift-")];
      if (input.type === "mouse" && input.action === "press" && isBehindRoute(table)) controls.perform(backToGame);
      else if (input.type === "mouse") handleMouse(scene, input, props, controls);
      else if (keyOf(input) in SHORTCUTS) controls.submit(SHORTCUTS[keyOf(input)]);
      else if (step < 0 && slide < 0) return board.handle?.(input, props, controls) ?? false;
      else if (canWalk(props.view))
        controls.submit(step >= 0 ? DIRECTIONS[step] : repeated(slide, slideLength(map, state.tile, slide)));
      return true;
    },
  };
}
