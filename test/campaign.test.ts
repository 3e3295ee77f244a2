import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOf, parseMap } from "../src/games/index.js";
import { colourOf, mapOf, Tile } from "../src/grid/map.js";
import { COLOUR_NAMES, DIRECTIONS } from "../src/language/ast.js";
import { parseProgram } from "../src/language/parse.js";
import { formatProgram } from "../src/language/print.js";
import { runProgram } from "../src/play/run.js";
import { exactOptimum } from "../src/solver/roll/exact.js";
import { sizeWithoutLoop } from "./support/size-without.js";

const FOLDER = new URL("../maps/campaign/", import.meta.url);
const TOPICS = ["sequence", "condition", "loop", "function", "mixed"];
const LEVELS_PER_WORLD = 8;
const LANGUAGE_WORDS = [
  ...DIRECTIONS,
  ...Object.entries(COLOUR_NAMES).flat(),
  ..."U D L R Cond Loop Function with Until If Else target".split(" "),
];

const WORLDS = 8;

const files = readdirSync(FOLDER)
  .sort()
  .map((file) => {
    const [, world, number, name] = /^(\d)-(\d)-([a-z]+(?:-[a-z]+)*)\.txt$/.exec(file) ?? [];
    return { file, world: Number(world), number: Number(number), name };
  });
/** The plain levels. The worlds after them are open puzzles, which campaign-open.test.ts checks. */
const levels = files
  .filter(({ world }) => world <= TOPICS.length)
  .map((level) => {
    const text = readFileSync(new URL(level.file, FOLDER), "utf8");
    const map = parseMap(text);
    return { ...level, text, map, par: exactOptimum(map) };
  });
const worlds = TOPICS.map((_, index) => levels.filter(({ world }) => world === index + 1));

const run = (map, source) => runProgram(gameOf(map).rules, map, parseProgram(source));
const difficulty = ({ par }) => par.steps + par.size;

/** The tools without which par is out of reach. */
function toolsNeeded(map, par) {
  const tiles = map.tiles.map((tile) => (colourOf(tile) ? Tile.Floor : tile));
  const colourless = exactOptimum(mapOf(map.game, { ...map, tiles }));
  return [
    (!colourless || colourless.bonuses < par.bonuses || colourless.steps > par.steps) && "Cond",
    sizeWithoutLoop(map) > par.size && "Loop",
    // Ties go to the program with no function.
    par.program.functionBody && "Function",
  ].filter(Boolean);
}

describe("the campaign", () => {
  test("has eight worlds of eight levels", () => {
    const numbers = Array.from({ length: LEVELS_PER_WORLD }, (_, index) => index + 1);
    expect(files).toHaveLength(WORLDS * LEVELS_PER_WORLD);
    for (let world = 1; world <= WORLDS; world++)
      expect(files.filter((level) => level.world === world).map(({ number }) => number)).toEqual(numbers);
  });

  test("names its levels uniquely, and never with a word of the language", () => {
    const names = new Set(files.map(({ name }) => name));
    expect(names.size).toBe(files.length);
    expect(LANGUAGE_WORDS.filter((word) => names.has(word.toLowerCase()))).toEqual([]);
  });

  test("starts each plain world gently again", () => {
    for (let index = 1; index < worlds.length; index++) {
      expect(difficulty(worlds[index][0])).toBeLessThan(difficulty(worlds[index - 1].at(-1)));
    }
  });

  test.each(["hint", "undo", "step", "U D L R", "Three stars"])("mentions %s in the first world", (words) => {
    expect(worlds[0].map(({ map }) => map.tip).join("\n")).toMatch(new RegExp(`\\b${words}\\b`));
  });

  test.each([
    [1, "Right"],
    [2, "Right Cond<p><Up>"],
    [3, "Loop<3><Right Up>"],
    [4, "Function Down Function with Right Up Right"],
  ])("opens world %i with a tip whose example, %s, reaches par", (world, example) => {
    const { map, par } = worlds[world - 1][0];
    expect(map.tip).toContain(example);
    expect(run(map, example)).toMatchObject({ outcome: "won", bonuses: par.bonuses, steps: par.steps, size: par.size });
  });
});

describe.each(levels)("$file", ({ world, number, text, map, par }) => {
  test("is laid out like the others and fits the screen", () => {
    expect(text).toMatch(/^title: .{1,22}\nteaches: \w+\ntip: .{1,140}\n\n(?:\S(?: \S)*\n)+$/);
    expect(map).toMatchObject({ game: "roll", teaches: TOPICS[world - 1] });
    expect(map.width).toBeLessThanOrEqual(29);
    expect(map.height).toBeLessThanOrEqual(13);
  });

  test("can be won with every bonus", () => {
    expect(map.totalBonuses).toBeGreaterThanOrEqual(world === 1 && number < 3 ? 0 : 1);
    expect(map.totalBonuses).toBeLessThanOrEqual(5);
    expect(par).toMatchObject({ bonuses: map.totalBonuses, proven: { bonuses: true, steps: true, size: true } });
    expect(run(map, formatProgram(par.program))).toMatchObject({
      outcome: "won",
      bonuses: par.bonuses,
      steps: par.steps,
      size: par.size,
    });
  });

  test("is harder than the level before it, within bounds", () => {
    expect(par.steps).toBeLessThanOrEqual(world === 1 ? 14 : 30);
    if (number === 1) return;
    const before = worlds[world - 1][number - 2];
    expect(par.steps).toBeGreaterThanOrEqual(before.par.steps);
    expect(difficulty({ par })).toBeGreaterThan(difficulty(before));
  });

  test("needs what it teaches and nothing not yet taught", () => {
    const tools = toolsNeeded(map, par);
    switch (map.teaches) {
      case "sequence":
        expect(map.tiles.some(colourOf)).toBe(false);
        expect(par.size).toBe(par.steps);
        expect(tools).toEqual([]);
        break;
      case "condition":
        expect(par.size).toBe(par.steps);
        expect(tools).toEqual(["Cond"]);
        break;
      case "loop":
        expect(tools).toContain("Loop");
        expect(tools).not.toContain("Function");
        break;
      case "function":
        expect(tools).toContain("Function");
        break;
      default:
        expect(tools.length).toBeGreaterThanOrEqual(number > LEVELS_PER_WORLD / 2 ? 3 : 2);
    }
  });

  test("has a size without Loop that agrees with the solver", () => {
    const size = sizeWithoutLoop(map);
    expect(size).toBeLessThanOrEqual(par.steps);
    if (par.program.commands.some(({ kind }) => kind === "loop")) expect(size).toBeGreaterThanOrEqual(par.size);
    else expect(size).toBe(par.size);
  });
});
