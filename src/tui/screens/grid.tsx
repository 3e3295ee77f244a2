import chalk from "chalk";
import stringWidth from "string-width";
import { capitalised } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import { type GameMap, placeOf, Tile } from "../../grid/map.js";
import { formatProgram } from "../../language/print.js";
import { programOf } from "../../play/game-program.js";
import { backToGame } from "../../shell/commands/play.js";
import { isProven } from "../../shell/describe.js";
import type { Scene } from "../../shell/scene.js";
import type { OnMap } from "../../shell/session.js";
import { levelIndexOf } from "../../store/campaign.js";
import { Board } from "../components/board.js";
import { figure, legendLine, PANEL_TEXT_WIDTH, Panel } from "../components/panel.js";
import { drawListing } from "../draw/syntax.js";
import { sceneCell, tileCell } from "../draw/tiles.js";
import type { Layout } from "../layout.js";
import { keyOf } from "../terminal/keys.js";
import { FRAME, type Viewport, viewportOf } from "../viewport.js";
import type { KeyHelp, Screen, ScreenProps } from "./screen.js";

export function sceneViewport({ map, state }: Scene, layout: Layout): Viewport {
  return viewportOf(map, state.tile, layout);
}

/** The pieces first, then the scenery. */
export function legendOf(map: GameMap): string[] {
  const { notations, words } = gameOf(map);
  const shown = notations[0].tiles.filter(({ kind }) => kind !== Tile.Floor && map.tiles.includes(kind));
  const order: number[] = [Tile.Bonus, Tile.Goal, Tile.Start];
  return shown
    .sort((a, b) => order.indexOf(b.kind) - order.indexOf(a.kind))
    .map(({ kind, name }) => legendLine([tileCell(kind, map.game)], kind === Tile.Start ? words.player : name));
}

export function figuresOf({ map, state, size }: Scene, { services }: ScreenProps): string[] {
  const par = services.guide.knownPar(map);
  // The yardstick goes on a line of its own rather than be cut to another number.
  const measured = (label: string, value: number, best?: number) => {
    const beside = par ? `${isProven(map, par) ? "par" : "best known"} ${best}` : "";
    const fits = stringWidth(figure(label, value, ` ${beside}`)) <= PANEL_TEXT_WIDTH;
    return fits ? [figure(label, value, ` ${beside}`)] : [figure(label, value), chalk.dim(` ${beside}`)];
  };
  const { words, rules } = gameOf(map);
  return [
    ...(map.totalBonuses > 0 ? [figure(capitalised(words.bonuses), state.bonuses, ` of ${map.totalBonuses}`)] : []),
    ...measured("Steps", state.steps, par?.steps),
    ...(rules.sizeCounts ? measured("Size", size, par?.size) : []),
  ];
}

function placeLine({ map, state }: Scene): string {
  const { row, column } = placeOf(map, state.tile);
  return chalk.dim(`row ${row}, col ${column}`);
}

/** The board, figures and legend, which all grid games share. */
export function gridScreen(table: OnMap, scene: Scene, howToMove: KeyHelp, gauges: readonly string[] = []): Screen {
  const ending = table.mode === "over" ? table.game.state.ending : undefined;
  const hasWonLevel = ending === "won" && levelIndexOf(scene.map) >= 0;
  return {
    stage: (props) => (
      <>
        <Board
          viewport={sceneViewport(scene, props.layout)}
          layout={props.layout}
          cellAt={(tile) => sceneCell(scene, tile)}
        />
        <Panel
          layout={props.layout}
          lines={["", ...gauges, ...figuresOf(scene, props), placeLine(scene), "", ...legendOf(scene.map)]}
        />
      </>
    ),
    wantedRows: () => scene.map.height + FRAME,
    title: () => (scene.map.title ? `${scene.map.title}  ${chalk.reset.dim(table.loaded.name)}` : table.loaded.name),
    caption({ layout }) {
      const played =
        table.mode === "map" ? "" : formatProgram({ ...programOf(table.game), functionBody: table.game.functionBody });
      const shown = scene.listing ?? { text: played };
      return shown.text && `${chalk.dim("Program")} ${drawListing(shown, layout.columns - 10, !scene.trail)}`;
    },
    keys() {
      const words = (...names: string[]) => names.map((name): KeyHelp => [name, ""]);
      if (isBehindRoute(table)) return [["Esc", "back to your game"], ...words("watch", "hint", "help", "quit")];
      if (table.editor) return [howToMove, ...words("hint", "undo", "restart", "solve"), ["Esc", "editor"]];
      if (table.mode === "play")
        return [howToMove, ...words("hint", "undo", "restart", "help", "quit"), ["Tab", "completes"]];
      const first: KeyHelp[] = ending ? words(...(ending === "won" ? [] : ["undo"]), "retry") : [howToMove];
      if (hasWonLevel) first.unshift(["Enter", "next level"]);
      return [...first, ...words("solve", "watch", "help", "quit"), ["Esc", "levels"]];
    },
    handle(input, _, { submit, perform }) {
      if (isBehindRoute(table) && keyOf(input) === "escape") {
        perform(backToGame);
        return true;
      }
      const inLobby: Record<string, string> = { escape: "levels", ...(hasWonLevel && { enter: "next" }) };
      const lines: Record<string, string> = table.editor ? { escape: "quit" } : table.mode === "play" ? {} : inLobby;
      const line = lines[keyOf(input)];
      if (line) submit(line);
      return Boolean(line);
    },
  };
}

/** Whether `solve` has drawn its route from the start, over a game that stands elsewhere. */
export function isBehindRoute({ mode, scene }: OnMap): boolean {
  return mode === "play" && scene.trail !== undefined;
}
