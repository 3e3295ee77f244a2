import { common, type utils } from "blockly/core";
import { languageOf } from "../../games/language.js";
import { boardsOf, type GameMap, isOpen, tileOfColour } from "../../grid/map.js";
import {
  COLOUR_NAMES,
  COLOURS,
  DIRECTIONS,
  type Direction,
  FUNCTION_NAMES,
  MAX_OPEN_PASSES,
  MAX_PASSES,
} from "../../language/ast.js";
import type { Construct } from "../../language/constructs.js";
import { hex, INK, PIECE_COLOURS, TILE_COLOURS } from "../../picture/looks.js";
import { DEFINES, NOTE, PLAIN_CALL, START } from "./shapes.js";

/** White writing can be read on each of these. */
const PAINT = {
  start: "#1e7d3a",
  move: "#2563c9",
  test: "#b3326f",
  repeat: "#b85200",
  call: "#7a3fc0",
  note: "#5f667d",
};

const picture = (width: number, alt: string, drawing: string) => ({
  src: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 24">${drawing}</svg>`)}`,
  width,
  height: 24,
  alt,
});

function arrow(direction: Direction, alt: string) {
  const turn = `rotate(${90 * DIRECTIONS.indexOf(direction)} 12 12)`;
  return picture(24, alt, `<path d="M12 2l9 10h-5.5v10h-7V12H3z" fill="#fff" transform="${turn}"/>`);
}

/** A colour's name, written on that colour. */
function swatch(name: string, rgb: number) {
  const writing = `<text x="29" y="17" text-anchor="middle" font-family="sans-serif" font-size="14" font-weight="bold" fill="${INK}">${name}</text>`;
  return picture(58, name, `<rect width="58" height="24" rx="7" fill="${hex(rgb)}"/>${writing}`);
}

const menu = (name: string, options: readonly (readonly unknown[])[]) => ({ type: "field_dropdown", name, options });
const COLOUR_CHOICES = COLOURS.map((colour) => [swatch(COLOUR_NAMES[colour], TILE_COLOURS[colour]), colour]);
const COLOUR_MENU = menu("COLOUR", COLOUR_CHOICES);
const BODY = { message1: "%1", args1: [{ type: "input_statement", name: "BODY" }] };

function command(type: string, colour: string, message0: string, args0: readonly object[] = [], more = {}) {
  return { type, colour, message0, args0, previousStatement: null, nextStatement: null, ...more };
}

function loop(type: string, most: number) {
  const counts = Array.from({ length: most + 1 }, (_, count) => [String(count), String(count)]);
  return command(type, PAINT.repeat, "Loop %1 times", [menu("PASSES", counts)], BODY);
}

/** Each block says the word that its text has. */
export function defineBlocks(): void {
  common.defineBlocksWithJsonArray([
    { type: START, colour: PAINT.start, message0: "Start", nextStatement: null, style: { hat: "cap" } },
    ...DIRECTIONS.map((direction) =>
      command(direction, PAINT.move, `%1 ${direction}`, [{ type: "field_image", ...arrow(direction, "") }]),
    ),
    command("cond", PAINT.test, "Cond %1 %2", [
      COLOUR_MENU,
      menu(
        "DIRECTION",
        DIRECTIONS.map((each) => [arrow(each, each), each]),
      ),
    ]),
    loop("loop", MAX_PASSES),
    loop("open loop", MAX_OPEN_PASSES),
    command(
      "until",
      PAINT.repeat,
      "Until %1",
      [menu("COLOUR", [[swatch("target", PIECE_COLOURS.goal), "t"], ...COLOUR_CHOICES])],
      BODY,
    ),
    command("if", PAINT.test, "If %1", [COLOUR_MENU], BODY),
    command("if else", PAINT.test, "If %1", [COLOUR_MENU], {
      ...BODY,
      message2: "Else",
      message3: "%1",
      args3: [{ type: "input_statement", name: "ELSE" }],
    }),
    ...[PLAIN_CALL, ...FUNCTION_NAMES].flatMap((name) => [
      command(name, PAINT.call, name),
      { type: DEFINES + name, colour: PAINT.call, message0: `${name} means`, ...BODY },
    ]),
    command(NOTE, PAINT.note, "// %1", [{ type: "field_input", name: "TEXT" }]),
  ]);
}

const TYPES_OF: Record<Construct, readonly string[]> = {
  sequence: ["Up", "Down", "Left", "Right"],
  condition: ["cond"],
  loop: ["loop"],
  function: [PLAIN_CALL, DEFINES + PLAIN_CALL],
  until: ["until"],
  if: ["if", "if else"],
  functions: FUNCTION_NAMES.flatMap((name) => [name, DEFINES + name]),
};

/** The blocks that a map offers. A test of colour begins with a colour that is on the board. */
export function toolboxFor(map: GameMap): utils.toolbox.ToolboxInfo {
  const [colour = "p"] = COLOURS.filter((each) =>
    boardsOf(map).some(({ tiles }) => tiles.includes(tileOfColour(each))),
  );
  const [directions, ...tools] = languageOf(map).constructs;
  // What was taught last comes next to the directions, where it is seen without scrolling.
  const contents = [directions, ...tools.reverse()].flatMap((construct) =>
    TYPES_OF[construct].map((type) => ({
      kind: "block",
      type: type === "loop" && isOpen(map) ? "open loop" : type,
      gap: 10,
      fields:
        construct === "loop"
          ? { PASSES: "2" }
          : construct === "condition" || construct === "if"
            ? { COLOUR: colour }
            : {},
    })),
  );
  return { kind: "flyoutToolbox", contents };
}
