import chalk from "chalk";
import { Box, Text } from "ink";
import { capitalised } from "../../base/text.js";
import { boardsOf, describeBoard, type GameMap } from "../../grid/map.js";
import type { Ending } from "../../play/run.js";
import { boardScenesOf, type Scene } from "../../shell/scene.js";
import { type Arrangement, arrange, paneFor } from "../board-arrangement.js";
import { emphasis, paletteOf } from "../draw/theme.js";
import { sceneCells } from "../draw/tiles.js";
import type { Size } from "../terminal/terminal.js";
import { viewportOf } from "../viewport.js";
import { Board } from "./board.js";
import { Pane } from "./pane.js";

export const BOARD_TAB = "tab of board";

interface BoardsProps {
  readonly scene: Scene;
  /** The room that the layout means them to have. */
  readonly room: Size;
  /** The tab that the player has chosen. */
  readonly chosen?: number;
}

const RESULTS: Record<Ending, readonly [mark: string, word: string, style: (text: string) => string]> = {
  won: ["✓", "won", (text) => chalk.green(text)],
  stopped: ["…", "not there", (text) => chalk.yellow(text)],
  blocked: ["×", "blocked", (text) => chalk.red(text)],
  stranded: ["×", "stranded", (text) => chalk.red(text)],
  endless: ["∞", "endless", (text) => chalk.red(text)],
};

function resultOf({ ending, state, map }: Scene, isShort = false): string {
  if (!ending) return "";
  const [mark, word, style] = RESULTS[ending];
  const missed =
    ending === "won" && state.bonuses < map.totalBonuses ? chalk.yellow(` ◆${state.bonuses}/${map.totalBonuses}`) : "";
  return ` ${style(isShort ? mark : `${mark} ${word}`)}${missed}`;
}

function nameOf(map: GameMap, index: number): string {
  const { name = "" } = boardsOf(map)[index];
  return /\D/.test(name) ? name : capitalised(describeBoard(map, index));
}

function OneBoard({ scene, index, largestScale }: { scene: Scene; index: number; largestScale?: number }) {
  const [shown, palette] = [boardScenesOf(scene)[index], paletteOf(scene.map)];
  const focus = shown.ghost ?? shown.state.tile;
  return (
    <Board
      grid={shown.map}
      focus={focus}
      palette={palette}
      cellAt={sceneCells(shown, palette)}
      largestScale={largestScale}
    />
  );
}

function Together({ scene, arrangement: { rows, scale }, room }: BoardsProps & { arrangement: Arrangement }) {
  const boards = boardScenesOf(scene);
  const rowsOf = (row: readonly number[]) => Math.max(...row.map((index) => paneFor(boards[index].map, scale).rows));
  // A rim above and below takes two more rows, which each board gets if all can.
  const rim = rows.reduce((total, row) => total + rowsOf(row) + 2, 0) <= room.rows ? 2 : 0;
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} justifyContent="space-evenly">
      {rows.map((row) => (
        <Box key={row[0]} height={rowsOf(row) + rim} justifyContent="space-evenly" alignItems="flex-end">
          {row.map((index) => {
            const { columns, rows: height } = paneFor(boards[index].map, scale);
            return (
              <Box key={index} flexDirection="column" width={columns} height={height + rim}>
                <Box height={1} flexShrink={0} justifyContent="center">
                  <Text wrap="truncate-start">
                    {chalk.bold(nameOf(scene.map, index)) + resultOf(boards[index], columns < 22)}
                  </Text>
                </Box>
                <OneBoard scene={scene} index={index} largestScale={scale} />
              </Box>
            );
          })}
        </Box>
      ))}
    </Box>
  );
}

function InTabs({ scene, chosen = scene.foremost ?? 0, room }: BoardsProps) {
  const boards = boardScenesOf(scene);
  const hasRoom = room.columns >= 20 * boards.length + 10;
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Box height={1} flexShrink={0} paddingLeft={1} columnGap={2} flexWrap="wrap" overflowY="hidden">
        {boards.map((board, index) => {
          const name = nameOf(scene.map, index).slice(0, Math.floor(room.columns / boards.length) - 5);
          const id = `${BOARD_TAB} ${index}`;
          return (
            <Pane key={id} id={id} flexShrink={0}>
              <Text>{(index === chosen ? emphasis.inverse.bold(name) : name) + resultOf(board, !hasRoom)}</Text>
            </Pane>
          );
        })}
        <Text>{chalk.dim("Shift-Tab")}</Text>
      </Box>
      <OneBoard scene={scene} index={chosen} />
    </Box>
  );
}

/** All of a map's boards, each with its result; or one at a time, where they do not fit together. */
export function Boards(props: BoardsProps) {
  const boards = boardsOf(props.scene.map);
  if (boards.length === 1) return <OneBoard scene={props.scene} index={0} />;
  const arrangement = arrange(boards, props.room);
  return arrangement ? <Together {...props} arrangement={arrangement} /> : <InTabs {...props} />;
}

/** How many of a room's rows a map's boards are drawn in. */
export function rowsNeededBy(map: GameMap, room: Size): number {
  const boards = boardsOf(map);
  if (boards.length === 1) {
    const { height, scale } = viewportOf(map, map.start, room);
    return height < map.height ? room.rows : height * scale;
  }
  const arrangement = arrange(boards, room);
  const tallest = (some: readonly number[], scale: number) =>
    Math.max(...some.map((index) => paneFor(boards[index], scale).rows));
  if (!arrangement) return Math.min(room.rows, tallest([...boards.keys()], 1));
  return arrangement.rows.reduce((total, row) => total + tallest(row, arrangement.scale), 0);
}
