import chalk from "chalk";
import { type BoxGame, unexplained } from "../../games/blackbox/game.js";
import { formatAtom, formatPort } from "../../games/blackbox/print.js";
import { describeExplained, labelsOf, raysThrough } from "../../shell/blackbox/picture.js";
import { Board } from "../components/board.js";
import { figure, legendLine, Panel } from "../components/panel.js";
import { type Cell, cursorOn } from "../draw/cells.js";
import { emphasis, PALETTE, TILE_COLOURS } from "../draw/theme.js";
import { floorColour, joinedText } from "../draw/tiles.js";
import { clamp } from "../layout.js";
import { headingOf, keyOf } from "../terminal/keys.js";
import type { View } from "../view.js";
import { FRAME, tileUnder, viewportOf } from "../viewport.js";
import type { Screen, ScreenProps } from "./screen.js";

/** Column numbers stand above and below the ports. Row numbers stand a cell further out, clear of the rays' labels. */
const MARGIN = { columns: 2, rows: 1 };

const MARK: Cell = { text: "◆ ", colour: PALETTE.bonus, ground: PALETTE.floor };
const ATOM: Cell = { text: "● ", colour: PALETTE.player, ground: PALETTE.playerGround };
const FOUND_ATOM: Cell = { text: "● ", colour: PALETTE.ink, ground: TILE_COLOURS.g, bare: "●◆" };

/** Past 99 paths, a letter stands for the tens. */
function labelCell(label: string, isExplained: boolean): Cell {
  const short = label.length > 2 ? Math.floor(Number(label) / 10).toString(36) + label.slice(-1) : label;
  const text = short.padEnd(2);
  // Without colours, a ray that the marks have yet to explain stands out in inverse.
  if (!isExplained) return { text, colour: PALETTE.ink, ground: TILE_COLOURS.o, bare: emphasis.inverse(text) };
  return { text, colour: PALETTE.ink, ground: TILE_COLOURS.g };
}

/** The cursor's column and row; 0 and size + 1 are the ports. */
function cursorIn(game: BoxGame, view: View): [column: number, row: number] {
  const [column, row] = view.boxCursor ?? [1, 0];
  const { size } = game.box;
  return [clamp(column, 0, size + 1), clamp(row, 0, size + 1)];
}

function extentOf({ box }: BoxGame) {
  return { width: box.width + 2 * MARGIN.columns, height: box.width + 2 * MARGIN.rows };
}

function boxViewport(game: BoxGame, { view, layout }: ScreenProps) {
  const extent = extentOf(game);
  const [column, row] = cursorIn(game, view);
  return viewportOf(extent, (row + MARGIN.rows) * extent.width + column + MARGIN.columns, layout);
}

function placeOfTile(game: BoxGame, tile: number): [column: number, row: number] {
  const { width } = extentOf(game);
  return [(tile % width) - MARGIN.columns, Math.floor(tile / width) - MARGIN.rows];
}

function Stage({ game, ...props }: ScreenProps & { game: BoxGame }) {
  const { view, layout } = props;
  const { box, marks, hidden, fired, evidence, ending } = game;
  const cursor = box.cellOf(cursorIn(game, view));
  const labels = labelsOf(game);
  const open = new Set(unexplained(game).flatMap((port) => [port, evidence.get(port)]));
  // In play, the fired ray under the cursor is drawn as the marks would send it. The reveal draws the real ones.
  const links = ending
    ? raysThrough(game, hidden, fired)
    : raysThrough(game, marks, evidence.has(box.portAt[cursor]) ? [box.portAt[cursor]] : []);

  function contentAt(cell: number): Cell {
    const port = box.portAt[cell];
    const label = labels.get(port);
    if (label) return labelCell(label, !open.has(port));
    if (!box.contains(box.atomAt(cell)))
      return { text: port < 0 ? "  " : "· ", colour: PALETTE.player, ground: PALETTE.wall };
    const sides = links.get(cell) ?? 0;
    const isMarked = marks.includes(cell);
    if (ending && hidden.includes(cell)) return isMarked ? FOUND_ATOM : ATOM;
    if (isMarked) return { ...MARK, ground: floorColour(box, cell) };
    return {
      text: joinedText(sides),
      colour: PALETTE.trail,
      ground: floorColour(box, cell),
      bare: sides ? undefined : ". ",
    };
  }
  function cellAt(tile: number): Cell {
    const [column, row] = placeOfTile(game, tile);
    const isOuter = (index: number) => index < 0 || index > box.size + 1;
    if (isOuter(column) || isOuter(row)) {
      const index = isOuter(row) ? column : row;
      const isGap = column === -1 || column === box.size + 2;
      const text = index >= 1 && index <= box.size && !isGap ? String(index % 100) : "";
      return {
        text: column < 0 ? text.padStart(2) : text.padEnd(2),
        colour: index % 2 ? PALETTE.label : PALETTE.trail,
        ground: PALETTE.floor,
      };
    }
    const cell = box.cellOf([column, row]);
    return cell === cursor && !ending ? cursorOn(contentAt(cell)) : contentAt(cell);
  }

  const lines = [
    "",
    figure("Score", game.score),
    figure("Marks", marks.length, ` of ${hidden.length}`),
    figure("Rays", fired.length),
    "",
    legendLine([labelCell("A", false)], "absorbed"),
    legendLine([labelCell("R", false)], "reflected"),
    legendLine([labelCell("1", false)], "a path's ends"),
    legendLine([labelCell("1", true)], "explained"),
    legendLine([MARK], "your mark"),
    ...(ending ? [legendLine([FOUND_ATOM], "atom, found"), legendLine([ATOM], "atom, not found")] : []),
  ];
  return (
    <>
      <Board viewport={boxViewport(game, props)} layout={layout} cellAt={cellAt} />
      <Panel layout={layout} lines={lines} />
    </>
  );
}

/** What Enter or a click does at a place, as a line for the shell. */
function lineAt({ box, marks }: BoxGame, place: [column: number, row: number]): string | undefined {
  if (box.contains(place)) return `${marks.includes(box.cellOf(place)) ? "unmark" : "mark"} ${formatAtom(place)}`;
  const port = place.every((index) => index >= 0 && index < box.width) ? box.portAt[box.cellOf(place)] : -1;
  return port < 0 ? undefined : `fire ${formatPort(box.port(port))}`;
}

export const blackboxScreen = (game: BoxGame): Screen => ({
  stage: (props) => <Stage {...props} game={game} />,
  usesMouse: true,
  wantedRows: () => extentOf(game).height + FRAME,
  title: () => `Black Box  ${chalk.reset.dim(`score ${game.score}`)}`,
  caption: () => (game.ending ? "" : chalk.dim(describeExplained(game))),
  keys(view) {
    if (game.ending)
      return [
        ["retry", ""],
        ["help", ""],
        ["quit", ""],
        ["Esc", "levels"],
      ];
    return [
      ["Arrows", "move"],
      ["Enter", lineAt(game, cursorIn(game, view)) ?? ""],
      ["guess", ""],
      ["hint", ""],
      ["undo", ""],
      ["help", ""],
      ["quit", ""],
    ];
  },
  handle(input, props, { update, submit }) {
    const [column, row] = cursorIn(game, props.view);
    const heading = headingOf(input);
    const tile =
      input.type === "mouse" && input.action === "press" ? tileUnder(boxViewport(game, props), input) : undefined;
    const place = tile === undefined ? undefined : placeOfTile(game, tile);
    const line = game.ending ? undefined : lineAt(game, place ?? [column, row]);
    if (heading >= 0) update({ boxCursor: [column + [0, 1, 0, -1][heading], row + [-1, 0, 1, 0][heading]] });
    else if (game.ending && keyOf(input) === "escape") submit("levels");
    else if (line && (place || keyOf(input) === "enter" || keyOf(input) === " ")) {
      if (place) update({ boxCursor: place });
      submit(line);
    } else return false;
    return true;
  },
});
