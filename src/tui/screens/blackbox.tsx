import chalk from "chalk";
import { type BoxGame, unexplained } from "../../games/blackbox/game.js";
import { formatAtom, formatPort } from "../../games/blackbox/print.js";
import { describeExplained, labelsOf, raysThrough } from "../../shell/blackbox/picture.js";
import { boxIn } from "../../shell/session.js";
import { Board } from "../components/board.js";
import { figure, legendLine, Panel } from "../components/panel.js";
import { type Cell, cursorOn } from "../draw/cells.js";
import { PALETTE, TILE_COLOURS } from "../draw/theme.js";
import { floorColour, joinedText } from "../draw/tiles.js";
import { clamp } from "../layout.js";
import { headingOf, keyOf } from "../terminal/keys.js";
import type { View } from "../view.js";
import { FRAME, tileUnder, viewportOf } from "../viewport.js";
import type { Screen, ScreenProps } from "./screen.js";

/** Around the box and its ports runs one more ring, of column and row numbers. */
const RING = 1;

const MARK: Cell = { text: "◆ ", colour: PALETTE.bonus, ground: PALETTE.floor };
const ATOM: Cell = { text: "● ", colour: PALETTE.player, ground: PALETTE.playerGround };
const FOUND_ATOM: Cell = { text: "● ", colour: PALETTE.ink, ground: TILE_COLOURS.g, bare: "●◆" };

/** Past 99 paths, a letter stands for the tens. */
function labelCell(label: string, isExplained: boolean): Cell {
  const short = label.length > 2 ? Math.floor(Number(label) / 10).toString(36) + label.slice(-1) : label;
  return { text: short.padEnd(2), colour: PALETTE.ink, ground: isExplained ? TILE_COLOURS.g : TILE_COLOURS.o };
}

/** The cursor's column and row; 0 and size + 1 are the ports. */
function cursorIn(view: View): [column: number, row: number] {
  const [column, row] = view.boxCursor ?? [1, 0];
  const { size } = boxIn(view.session).box;
  return [clamp(column, 0, size + 1), clamp(row, 0, size + 1)];
}

function boxViewport({ view, layout }: ScreenProps) {
  const side = boxIn(view.session).box.width + 2 * RING;
  const [column, row] = cursorIn(view);
  return viewportOf({ width: side, height: side }, (row + RING) * side + column + RING, layout);
}

function placeOfTile({ box }: BoxGame, tile: number): [column: number, row: number] {
  const side = box.width + 2 * RING;
  return [(tile % side) - RING, Math.floor(tile / side) - RING];
}

function Stage(props: ScreenProps) {
  const { view, layout } = props;
  const game = boxIn(view.session);
  const { box, marks, hidden, fired, evidence, ending } = game;
  const cursor = box.cellOf(cursorIn(view));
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
      const text = index >= 1 && index <= box.size ? String(index % 100) : "";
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
    legendLine([labelCell("", true)], "explained"),
    legendLine([MARK], "your mark"),
    ...(ending ? [legendLine([FOUND_ATOM], "atom, found"), legendLine([ATOM], "atom, not found")] : []),
  ];
  return (
    <>
      <Board viewport={boxViewport(props)} layout={layout} cellAt={cellAt} />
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

export const blackboxScreen: Screen = {
  Stage,
  usesMouse: true,
  wantedRows: (view) => boxIn(view.session).box.width + 2 * RING + FRAME,
  title: ({ session }) => `Black Box  ${chalk.reset.dim(`score ${boxIn(session).score}`)}`,
  caption: ({ view }) => (boxIn(view.session).ending ? "" : chalk.dim(describeExplained(boxIn(view.session)))),
  keys(view) {
    const game = boxIn(view.session);
    if (game.ending)
      return [
        ["retry", ""],
        ["help", ""],
        ["quit", ""],
        ["Esc", "levels"],
      ];
    return [
      ["Arrows", "move"],
      ["Enter", lineAt(game, cursorIn(view)) ?? ""],
      ["guess", ""],
      ["hint", ""],
      ["undo", ""],
      ["help", ""],
      ["quit", ""],
    ];
  },
  handle(input, props, { update, submit }) {
    const game = boxIn(props.view.session);
    const [column, row] = cursorIn(props.view);
    const heading = headingOf(input);
    const tile = input.type === "mouse" && input.action === "press" ? tileUnder(boxViewport(props), input) : undefined;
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
};
