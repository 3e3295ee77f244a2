import chalk from "chalk";
import stringWidth from "string-width";
import { capitalised } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import { type GameMap, placeOf, Tile } from "../../grid/map.js";
import { formatCommands } from "../../language/print.js";
import { backToGame } from "../../shell/commands/play.js";
import { isProven } from "../../shell/describe.js";
import type { Scene } from "../../shell/scene.js";
import { levelIndexOf } from "../../store/campaign.js";
import { Board } from "../components/board.js";
import { figure, legendLine, PANEL_TEXT_WIDTH, Panel } from "../components/panel.js";
import { drawListing } from "../draw/syntax.js";
import { sceneCell, tileCell } from "../draw/tiles.js";
import { keyOf } from "../terminal/keys.js";
import { sceneIn, type View } from "../view.js";
import { FRAME, type Viewport, viewportOf } from "../viewport.js";
import type { KeyHelp, Screen, ScreenProps } from "./screen.js";

/** These screens are chosen only when there is a scene. */
export function shownScene(view: View): Scene {
  return sceneIn(view) as Scene;
}

export function sceneViewport({ view, layout }: ScreenProps): Viewport {
  const { map, state } = shownScene(view);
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

export function figuresOf({ view, services }: ScreenProps): string[] {
  const { map, state, size } = shownScene(view);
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

function placeLine(view: View): string {
  const { map, state } = shownScene(view);
  const { row, column } = placeOf(map, state.tile);
  return chalk.dim(`row ${row}, col ${column}`);
}

/** The board, figures and legend, which all grid games share. */
export function gridScreen(howToMove: KeyHelp, gauges?: (scene: Scene) => string[]): Screen {
  return {
    Stage(props) {
      const scene = shownScene(props.view);
      return (
        <>
          <Board viewport={sceneViewport(props)} layout={props.layout} cellAt={(tile) => sceneCell(scene, tile)} />
          <Panel
            layout={props.layout}
            lines={[
              "",
              ...(gauges?.(scene) ?? []),
              ...figuresOf(props),
              placeLine(props.view),
              "",
              ...legendOf(scene.map),
            ]}
          />
        </>
      );
    },
    wantedRows: (view) => shownScene(view).map.height + FRAME,
    title(view) {
      const name = view.session.loaded?.name ?? "";
      const { title } = shownScene(view).map;
      return title ? `${title}  ${chalk.reset.dim(name)}` : name;
    },
    caption({ view, layout }) {
      const { listing, trail } = shownScene(view);
      const body = view.session.game?.functionBody;
      const shown = listing?.text ? listing : body && { text: `with ${formatCommands(body)}` };
      return shown ? `${chalk.dim("Program")} ${drawListing(shown, layout.columns - 10, !trail)}` : "";
    },
    keys(view) {
      const words = (...names: string[]) => names.map((name): KeyHelp => [name, ""]);
      if (isBehindRoute(view)) return [["Esc", "back to your game"], ...words("watch", "hint", "help", "quit")];
      if (view.session.draft) return [howToMove, ...words("hint", "undo", "restart", "solve"), ["Esc", "editor"]];
      if (view.session.game)
        return [howToMove, ...words("hint", "undo", "restart", "help", "quit"), ["Tab", "completes"]];
      const ending = view.session.finished?.state.ending;
      const first: KeyHelp[] = ending ? words(...(ending === "won" ? [] : ["undo"]), "retry") : [howToMove];
      if (hasWonLevel(view)) first.unshift(["Enter", "next level"]);
      return [...first, ...words("solve", "watch", "help", "quit"), ["Esc", "levels"]];
    },
    handle(input, { view }, { submit, perform }) {
      if (isBehindRoute(view) && keyOf(input) === "escape") {
        perform(backToGame);
        return true;
      }
      const { draft, game } = view.session;
      const inLobby: Record<string, string> = { escape: "levels", ...(hasWonLevel(view) && { enter: "next" }) };
      const lines: Record<string, string> = draft ? { escape: "quit" } : game ? {} : inLobby;
      const line = lines[keyOf(input)];
      if (line) submit(line);
      return Boolean(line);
    },
  };
}

function hasWonLevel({ session }: View): boolean {
  return session.finished?.state.ending === "won" && levelIndexOf(session.finished.map) >= 0;
}

/** Whether `solve` has drawn its route from the start, over a game that stands elsewhere. */
export function isBehindRoute({ session }: View): boolean {
  return session.game !== undefined && session.scene?.trail !== undefined;
}
