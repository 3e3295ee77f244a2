import { roll } from "../../games/roll/index.js";
import { Tile } from "../../grid/map.js";
import { alphabetOf } from "../../grid/notation.js";
import { DIRECTIONS } from "../../language/ast.js";
import type { Step } from "../../shell/command.js";
import { closeEditor, leaveEditor, revise, saveAndClose, saveDraft, testPlay } from "../../shell/commands/edit.js";
import { type Draft, moveCursor, paint, redoEdit, resize, undoEdit } from "../../shell/editor/draft.js";
import { helpSection } from "../../shell/help.js";
import type { Editing } from "../../shell/session.js";

const PAGE = 10;

const HELP = helpSection("The editor", [
  ["Arrows", "move; PgUp, PgDn, Home and End go further"],
  ["* - p o y g b @ t", "paint that tile, and take it as the brush"],
  ["Space, Shift+arrows", "paint with the brush, here or on the move"],
  ["Backspace", "make the tile a path"],
  ["Mouse", "left paints, right erases; click the list for a brush"],
  ["[ ]", "narrower, wider"],
  ["{ }", "lower, taller"],
  ["u, r", "undo, redo"],
  ["Enter", "play the map as a test, then come back"],
  ["s", "save"],
  ["q, Esc", "leave"],
]);

export const change =
  (how: (draft: Draft) => Draft): Step<Editing> =>
  ({ session }) => ({ session: revise(session, how) });

const BINDINGS: readonly [keys: readonly string[], step: Step<Editing>][] = [
  ...DIRECTIONS.flatMap((direction, heading): [string[], Step<Editing>][] => [
    [[direction.toLowerCase()], change((draft) => moveCursor(draft, heading))],
    [[["pageup", "end", "pagedown", "home"][heading]], change((draft) => moveCursor(draft, heading, PAGE))],
    [[`shift-${direction.toLowerCase()}`], change((draft) => paint(moveCursor(draft, heading), draft.brush))],
  ]),
  ...[...alphabetOf(roll.notations[0])].map(([symbol, kind]): [string[], Step<Editing>] => [
    [symbol],
    change((draft) => paint(draft, kind)),
  ]),
  [[" "], change((draft) => paint(draft, draft.brush))],
  [["backspace", "delete"], change((draft) => ({ ...paint(draft, Tile.Floor), brush: draft.brush }))],
  [["["], change((draft) => resize(draft, -1, 0))],
  [["]"], change((draft) => resize(draft, 1, 0))],
  [["{"], change((draft) => resize(draft, 0, -1))],
  [["}"], change((draft) => resize(draft, 0, 1))],
  [["u"], change(undoEdit)],
  [["r"], change(redoEdit)],
  [["enter"], testPlay],
  [["s", "ctrl-s"], saveDraft],
  [["?", "h"], () => ({ page: HELP })],
  [["q", "escape", "ctrl-c", "ctrl-d"], leaveEditor],
];

const ANSWERS: Record<string, Step<Editing>> = { y: saveAndClose, n: closeEditor, escape: change((draft) => draft) };

export function stepForKey({ isLeaving }: Draft, key: string): Step<Editing> | undefined {
  return isLeaving ? ANSWERS[key.toLowerCase()] : BINDINGS.find(([keys]) => keys.includes(key.toLowerCase()))?.[1];
}
