import chalk from "chalk";
import { useEffect, useState } from "react";
import { roll } from "../../games/roll/index.js";
import { describePlace, type Grid, Tile } from "../../grid/map.js";
import { type Step, stepIn } from "../../shell/command.js";
import { isProven } from "../../shell/describe.js";
import { type Analysis, analyse } from "../../shell/editor/analysis.js";
import { type Draft, hasUnsavedWork, moveCursor, stroke } from "../../shell/editor/draft.js";
import type { Editing } from "../../shell/session.js";
import type { Search } from "../../solver/search.js";
import { mapName } from "../../store/find-map.js";
import { Board } from "../components/board.js";
import { legendLine, Panel } from "../components/panel.js";
import { type Cell, cursorOn } from "../draw/cells.js";
import { emphasis, PALETTE } from "../draw/theme.js";
import { floorColour, sceneCell, tileCell } from "../draw/tiles.js";
import { STAGE_TOP } from "../layout.js";
import { keyOf, type MouseInput } from "../terminal/keys.js";
import { FRAME, tileUnder, viewportOf } from "../viewport.js";
import { change, stepForKey } from "./editor-input.js";
import type { Screen, ScreenProps } from "./screen.js";

const BRUSHES = roll.notations[0].tiles;
/** The panel's lines above the brushes. */
const VERDICT_ROWS = 6;
/** Long enough that a stroke on a large map does not start a thread for each tile. */
const SETTLE_MS = 30;

/** The analysis of this very grid, once it is ready. A newer grid cancels the search for an older one. */
function useAnalysis(grid: Grid, search: Search): Analysis | undefined {
  const [analysis, setAnalysis] = useState<Analysis>();
  useEffect(() => {
    const abort = new AbortController();
    const start = () => analyse(grid, search, abort.signal).then((found) => abort.signal.aborted || setAnalysis(found));
    const timer = setTimeout(start, grid.tiles.length > 1000 ? SETTLE_MS : 0);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [grid, search]);
  return analysis?.grid === grid ? analysis : undefined;
}

function verdictOf(analysis?: Analysis): string[] {
  if (!analysis) return [chalk.dim("Solving …")];
  const { par, scene, fault, missed } = analysis;
  if (!par || !scene) return [chalk.red.bold(fault)];
  return [
    chalk.green.bold("Solvable"),
    `${par.bonuses} of ${scene.map.totalBonuses} bonuses`,
    `${isProven(scene.map, par) ? "Par" : "Best"} steps ${par.steps}`,
    `${isProven(scene.map, par) ? "Par" : "Best"} size  ${par.size}`,
    missed.size > 0 ? chalk.red(`× ${missed.size} out of reach`) : "",
  ];
}

function editorViewport({ grid, focus }: Draft, { layout }: ScreenProps) {
  return viewportOf(grid, focus, layout);
}

function Stage({ draft, ...props }: ScreenProps & { draft: Draft }) {
  const { layout, services } = props;
  const { grid, cursor, brush } = draft;
  const analysis = useAnalysis(grid, services.search);
  const cellAt = (tile: number): Cell => {
    let cell = analysis?.scene
      ? sceneCell(analysis.scene, tile)
      : tileCell(grid.tiles[tile], "roll", floorColour(grid, tile));
    if (analysis?.missed.has(tile)) cell = { ...cell, text: `${cell.text[0]}×`, colour: PALETTE.alarm };
    return tile === cursor ? cursorOn(cell) : cell;
  };
  const verdict = verdictOf(analysis);
  const brushes = BRUSHES.map(({ kind, ...type }) => {
    const name = ` ${type.symbol} ${type.name} `;
    return kind === brush
      ? `${legendLine([tileCell(kind, "roll")], "")}${emphasis.inverse(name)}`
      : legendLine([tileCell(kind, "roll")], name);
  });
  return (
    <>
      <Board viewport={editorViewport(draft, props)} layout={layout} cellAt={cellAt} />
      <Panel
        layout={layout}
        lines={[...Array.from({ length: VERDICT_ROWS }, (_, row) => verdict[row] ?? ""), ...brushes]}
      />
    </>
  );
}

function handleMouse(
  shown: Draft,
  input: MouseInput,
  props: ScreenProps,
  perform: (step: Step<Editing>) => void,
): void {
  const { action, button, x, y } = input;
  const tile = tileUnder(editorViewport(shown, props), input);
  const brush = x >= props.layout.stageColumns ? BRUSHES[y - STAGE_TOP - VERDICT_ROWS]?.kind : undefined;
  if (action === "wheel-up" || action === "wheel-down") {
    perform(change((draft) => moveCursor(draft, action === "wheel-up" ? 0 : 2, 3)));
  } else if (action === "press" && brush !== undefined) {
    perform(change((draft) => ({ ...draft, brush })));
  } else if ((action === "press" || action === "drag") && tile !== undefined) {
    perform(change((draft) => stroke(draft, tile, button === "left" ? draft.brush : Tile.Floor, action === "drag")));
  }
}

export function editorScreen(session: Editing): Screen {
  const { draft } = session;
  return {
    stage: (props) => <Stage {...props} draft={draft} />,
    usesMouse: true,
    wantedRows: () => draft.grid.height + FRAME,
    title: () => `Editing ${mapName(draft.file.path)}${hasUnsavedWork(draft) ? chalk.yellow(" (unsaved)") : ""}`,
    caption() {
      const { grid, cursor } = draft;
      return chalk.dim(`${grid.width} × ${grid.height}, cursor at ${describePlace(grid, cursor)}`);
    },
    inPlaceOfPrompt: () =>
      draft.isLeaving ? chalk.yellow.bold("There is unsaved work. Save it before leaving? (y/n)") : "",
    keys: () =>
      draft.isLeaving
        ? [
            ["y", "save and leave"],
            ["n", "leave without saving"],
            ["Esc", "stay"],
          ]
        : [
            ["Space", "paint"],
            ["[]{}", "resize"],
            ["u", "undo"],
            ["Enter", "test"],
            ["s", "save"],
            ["?", "help"],
            ["q", "quit"],
          ],
    handle(input, props, controls) {
      const perform = (step: Step<Editing>) => controls.perform(stepIn(session, step));
      const step = stepForKey(draft, keyOf(input));
      if (step) perform(step);
      else if (input.type === "mouse" && !draft.isLeaving) handleMouse(draft, input, props, perform);
      return true;
    },
  };
}
