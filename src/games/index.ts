import { decodeText } from "../base/decode.js";
import { BONUS_MAP_LIMIT, checkSize, MAP_LIMIT } from "../base/limits.js";
import { attempt, unwrap } from "../base/problem.js";
import { type GameMap, type GameName, isOpen, Tile } from "../grid/map.js";
import { formatRows, typeOfTile } from "../grid/notation.js";
import { checkOpenSheet, type OpenSheet, readOpenSheet } from "../grid/open.js";
import { refuseOpenSlip, refuseToolboxWithoutColon } from "../grid/open-slips.js";
import { checkSheet } from "../grid/read.js";
import { readSheet, type Sheet } from "../grid/sheet.js";
import { formatToolbox } from "../language/toolbox.js";
import type { GridGame } from "./grid-game.js";
import { maze } from "./maze/index.js";
import { rescue } from "./rescue/index.js";
import { openRoll, roll } from "./roll/index.js";

const GAMES: Record<GameName, GridGame> = { roll, rescue, maze };
const NOTATIONS = Object.values(GAMES).flatMap((game) => game.notations);

export function gameOf(map: Pick<GameMap, "game" | "toolbox">): GridGame {
  return map.toolbox ? openRoll : GAMES[map.game];
}

/** What a player calls a kind of tile. The start goes by the name of who stands on it. */
export function nameOfTile(map: GameMap, kind: number): string {
  const { notations, words } = gameOf(map);
  return kind === Tile.Start ? words.player : (typeOfTile(notations[0], kind)?.name ?? "");
}

export function parseSheet(input: string | Uint8Array, legend?: string): Sheet {
  checkSize(input.length, MAP_LIMIT);
  return readSheet(decodeText(input), NOTATIONS, legend);
}

/** Nothing unless the text is an open puzzle. */
export function parseOpenSheet(text: string, legend?: string): OpenSheet | undefined {
  return readOpenSheet(text, (board) => readSheet(board, NOTATIONS, legend));
}

/** Reads a map of any grid game, or refuses it with a place. `legend` overrules one in the map's heading. */
export function parseMap(input: string | Uint8Array, legend?: string): GameMap {
  checkSize(input.length, MAP_LIMIT);
  const text = decodeText(input);
  refuseToolboxWithoutColon(text);
  const read = attempt(() => {
    const open = parseOpenSheet(text, legend);
    return open ? checkOpenSheet(open) : checkSheet(readSheet(text, NOTATIONS, legend));
  });
  if (!read.ok) refuseOpenSlip(text);
  const map = unwrap(read);
  if (map.totalBonuses > 0) checkSize(input.length, BONUS_MAP_LIMIT);
  return map;
}

/** The lines of a map file that reads back as this map. */
export function formatMap(map: GameMap): string[] {
  const [notation] = gameOf(map).notations;
  const keys = ["title", "teaches", "tip", ...notation.settings.map(({ key }) => key)] as const;
  const heading = keys.flatMap((key) => (map[key] === undefined ? [] : `${key}: ${map[key]}`));
  if (!isOpen(map)) return [...heading, ...formatRows(map, notation)];
  const boards = map.boards.flatMap((board) => [
    "",
    `board: ${board.name ?? ""}`.trimEnd(),
    ...formatRows(board, notation),
  ]);
  return [...heading, `toolbox: ${formatToolbox(map.toolbox)}`, ...boards];
}
