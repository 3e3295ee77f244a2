import chalk from "chalk";
import { Box } from "ink";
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
import { Board, tileAt } from "../components/board.js";
import { Line, Lines } from "../components/lines.js";
import { LogPane } from "../components/log-pane.js";
import { Pane } from "../components/pane.js";
import { legendLine, Panel } from "../components/panel.js";
import { Stage } from "../components/stage.js";
import { type Cell, withPiece } from "../draw/cells.js";
import { emphasis, GAME_PALETTES } from "../draw/theme.js";
import { CROSS, gridCell, sceneCells, tileCell } from "../draw/tiles.js";
import type { Hit } from "../panes.js";
import { keyOf, type MouseInput } from "../terminal/keys.js";
import { change, stepForKey } from "./editor-input.js";
import type { KeyHelp, Screen, ScreenProps } from "./screen.js";

const PALETTE = GAME_PALETTES.roll;
const BRUSHES = roll.notations[0].tiles;
const BRUSH_LIST = "brushes";
/** The verdict keeps its rows whatever it says, so that the brushes stay under the mouse. */
const VERDICT_ROWS = 5;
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

function brushLines(brush: number): string[] {
  return BRUSHES.map(({ kind, symbol, name }) => {
    const [cell, text] = [tileCell(kind, "roll", PALETTE), ` ${symbol} ${name} `];
    return kind === brush ? legendLine(cell, "") + emphasis.inverse(text) : legendLine(cell, text);
  });
}

function Body({ draft, view, layout, services }: ScreenProps & { draft: Draft }) {
  const { grid, cursor, focus, brush } = draft;
  const analysis = useAnalysis(grid, services.search);
  const solved = analysis?.scene && sceneCells(analysis.scene, PALETTE);
  const cellAt = (tile: number): Cell => {
    const cell = solved ? solved(tile) : gridCell(grid, "roll", PALETTE, tile);
    const marked = analysis?.missed.has(tile) ? withPiece(cell, CROSS) : cell;
    return tile === cursor ? { ...marked, hasCursor: true } : marked;
  };
  const verdict = verdictOf(analysis);
  const side = (
    <Panel>
      <Box flexDirection="column" flexShrink={0}>
        <Lines lines={Array.from({ length: VERDICT_ROWS }, (_, row) => verdict[row] ?? "")} />
        <Pane id={BRUSH_LIST} flexShrink={0}>
          <Lines lines={brushLines(brush)} />
        </Pane>
      </Box>
    </Panel>
  );
  return (
    <>
      <Stage
        layout={layout}
        board={<Board grid={grid} focus={focus} palette={PALETTE} cellAt={cellAt} />}
        side={side}
      />
      <Line text={chalk.dim(` ${grid.width} × ${grid.height}, cursor at ${describePlace(grid, cursor)}`)} />
      <LogPane view={view} rows={layout.rows >= 24 ? 4 : 2} />
    </>
  );
}

function stepForMouse({ grid, focus }: Draft, { action, button }: MouseInput, hit?: Hit): Step<Editing> | undefined {
  if (action === "wheel-up" || action === "wheel-down")
    return change((draft) => moveCursor(draft, action === "wheel-up" ? 0 : 2, 3));
  if (action === "press" && hit?.id === BRUSH_LIST)
    return change((draft) => ({ ...draft, brush: BRUSHES[hit.y].kind }));
  const tile = tileAt(hit, grid, focus);
  if ((action !== "press" && action !== "drag") || tile === undefined) return undefined;
  return change((draft) => stroke(draft, tile, button === "left" ? draft.brush : Tile.Floor, action === "drag"));
}

const ANSWERS: KeyHelp[] = [
  ["y", "save and leave"],
  ["n", "leave without saving"],
  ["Esc", "stay"],
];

const KEYS: KeyHelp[] = [
  ["Space", "paint"],
  ["[]{}", "resize"],
  ["u", "undo"],
  ["Enter", "test"],
  ["s", "save"],
  ["?", "help"],
  ["q", "quit"],
];

export function editorScreen(props: ScreenProps, session: Editing): Screen {
  const { draft } = session;
  return {
    title:
      chalk.bold(`Editing ${mapName(draft.file.path)}`) + (hasUnsavedWork(draft) ? chalk.yellow(" (unsaved)") : ""),
    body: <Body {...props} draft={draft} />,
    inPlaceOfPrompt: [
      draft.isLeaving ? chalk.yellow.bold(" There is unsaved work. Save it before leaving? (y/n)") : "",
    ],
    keys: draft.isLeaving ? ANSWERS : KEYS,
    handle(input, { perform, panes }) {
      const isPainting = input.type === "mouse" && !draft.isLeaving;
      const step = isPainting ? stepForMouse(draft, input, panes.at(input)) : stepForKey(draft, keyOf(input));
      if (step) perform(stepIn(session, step));
      return true;
    },
  };
}
