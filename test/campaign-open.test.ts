import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOf, parseMap } from "../src/games/index.js";
import { DIRECTIONS } from "../src/language/ast.js";
import { parseOpenProgram } from "../src/language/parse.js";
import { formatProgram } from "../src/language/print.js";
import { toolsIn } from "../src/language/toolbox.js";
import { runProgram } from "../src/play/run.js";
import { arrange } from "../src/tui/board-arrangement.js";
import { allWinners } from "./support/all-winners.js";
import { searchAtFullSpeed } from "./support/harness.js";
import { IDEAS } from "./support/ideas.js";

const FOLDER = new URL("../maps/campaign/", import.meta.url);
const TOPICS = { 6: "nesting", 7: "until", 8: "recursion" };
/** What an 80 × 24 screen leaves for the boards. */
const ROOM = { columns: 60, rows: 14 };

/** Each level's idea, and the answer that it was drawn for. */
const DESIGNS = {
  "6-1": ["a long loop", "Loop<4><Up Right Down Right>"],
  "6-2": ["a loop in a loop", "Loop<2><Loop<5><Right Up>>"],
  "6-3": ["moves beside an inner loop", "Loop<4><Loop<3><Right Down> Right Up>"],
  "6-4": ["two loops in a loop", "Loop<3><Loop<4><Up Right> Loop<4><Down Right>>"],
  "6-5": ["a Cond in an inner loop", "Loop<3><Loop<4><Right Cond<p><Up> Down> Left Cond<o><Up>>"],
  "6-6": ["a loop in a function", "F1 Right F1 Left with F1<Up Loop<4><Right Down>>"],
  "6-7": ["two functions", "F1 F2 F2 F1 F1 with F1<Right Up Down> F2<Right Down Right Up>"],
  "6-8": ["a function that uses another", "F2 Left F2 Right with F1<Up Right Down> F2<F1 Right F1>"],
  "7-1": ["an Until", "Until<t><Up Right Down Left>"],
  "7-2": ["moves after an Until", "Until<p><Right Up> Right Down"],
  "7-3": ["two Untils in a row", "Until<p><Up Right> Until<t><Down Right>"],
  "7-4": ["an Until in an Until", "Until<t><Until<p><Right Up> Right Down>"],
  "7-5": ["an If in an Until", "Until<t><Right If<p><Up Down>>"],
  "7-6": ["an Else", "Until<t><Right If<p><Up> Else<Down>>"],
  "7-7": ["Ifs of two colours", "Until<t><If<p><Up> Else<Down> If<o><Left> Else<Right>>"],
  "7-8": ["an Until in an If", "Until<t><Right If<p><Until<o><Down Right> Until<p><Left Up>>>"],
  "8-1": ["a function that calls itself", "F1 with F1<Right Down Left Down F1>"],
  "8-2": ["an If in a function that calls itself", "F1 with F1<Up If<p><Left> Else<Right> F1>"],
  "8-3": ["a call of itself in an If", "F1 Down with F1<Up Right If<p><F1>>"],
  "8-4": ["a base case, reached twice", "F1 F1 Left with F1<Right If<p><Down> Else<Up F1>>"],
  "8-5": ["a call that is not last", "F1 Up with F1<Right If<p><F1 Down Left>>"],
  "8-6": ["a base case, and a call that is not last", "F1 Left with F1<Right If<p><Up> Else<Down F1 Right Up>>"],
  "8-7": ["two calls that are not last", "F1 with F1<Right Up If<p><F1 Up> If<o><F1 Down> Right>"],
  "8-8": ["functions that call each other", "F1 with F1<Right If<p><F2> Up F1> F2<Right If<p><F1> Down F2>"],
};

/** These have too many programs of par's size to list. The cake's idea is a tool, and the park has its own test. */
const UNLISTED = ["6-5", "6-7"];

const solve = (map, watch) => searchAtFullSpeed({ map, aim: "optimum", seconds: 60 }, watch);

const levels = [];
for (const file of readdirSync(FOLDER).sort()) {
  if (!TOPICS[file[0]]) continue;
  const id = file.slice(0, 3);
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  const map = parseMap(text);
  const [idea, answer] = DESIGNS[id];
  const par = await solve(map);
  // A tip's program comes last, after a colon.
  const example = /: ((?:Loop|Until|F1)\b.*)$/.exec(map.tip)?.[1];
  levels.push({ file, id, text, map, idea, answer, par, example });
}
const level = (id) => levels.find((each) => each.id === id);

const run = (map, program) => runProgram(gameOf(map).rules, map, program);
const runText = (map, source) => run(map, parseOpenProgram(source, map.toolbox));
const fullWin = (map, size) => ({ outcome: "won", bonuses: map.totalBonuses, size });

/** Whether the solver proves that no program of this size wins with every bonus. It is stopped as soon as it has. */
async function isOutOfReach(map, size) {
  const stop = new AbortController();
  const onBound = (bound) => {
    if (bound > size) stop.abort();
  };
  const outcome = await solve(map, {
    signal: stop.signal,
    onBound,
    onProgress: ({ sizeAtLeast }) => onBound(sizeAtLeast),
  });
  return outcome === "unsolvable" || stop.signal.aborted || outcome.sizeAtLeast > size;
}

/** The same for a program, its turns and its mirror images, whatever its counts and colours. */
function shapeOf(program) {
  const text = formatProgram(program).replace(/<[\dpoyg]>/g, "<>");
  const turned = (turn, sign) =>
    text.replace(/Up|Right|Down|Left/g, (word) => DIRECTIONS[(4 + turn + sign * DIRECTIONS.indexOf(word)) % 4]);
  return [0, 1, 2, 3].flatMap((turn) => [turned(turn, 1), turned(turn, -1)]).sort()[0];
}

const wordsOf = (source) => source.match(/Until<t>|Loop|Cond|Until|If|Else|F\d|with/g) ?? [];

describe("the open worlds", () => {
  test("have a design for each level, and an idea of its own", () => {
    expect(levels.map(({ id }) => id)).toEqual(Object.keys(DESIGNS));
    expect(levels.map(({ idea }) => idea)).toEqual(Object.keys(IDEAS));
  });

  test("bring in each idea no sooner than its level", () => {
    for (const [index, { id, idea }] of levels.entries()) {
      const earlier = levels.slice(0, index).filter((other) => other.id[0] === id[0]);
      expect(earlier.filter(({ par }) => IDEAS[idea](par.program)).map((other) => `${other.id}: ${idea}`)).toEqual([]);
    }
  });

  test("keep recursion for the last world", () => {
    const recursive = levels.filter(({ par }) => IDEAS["a function that calls itself"](par.program));
    expect(recursive.map(({ id }) => id)).toEqual(Object.keys(DESIGNS).filter((id) => id[0] === "8"));
  });

  test("show each word in a tip before it is needed", () => {
    const known = new Set(["Loop", "Cond", "with"]);
    for (const { id, par, answer, example = "" } of levels) {
      for (const word of wordsOf(example)) known.add(word);
      const needed = wordsOf(`${answer} ${formatProgram(par.program)}`);
      expect(
        needed.filter((word) => !known.has(word)),
        id,
      ).toEqual([]);
    }
  });

  test("give the words to type for each new idea", () => {
    const ids = levels.filter(({ example }) => example).map(({ id }) => id);
    expect(ids).toEqual(["6-1", "6-2", "6-6", "6-7", "7-1", "7-2", "7-5", "7-6", "8-1", "8-3", "8-5"]);
    expect(level("6-1").map.tip).toContain("A loop may now hold any commands");
  });

  test("never have the same par twice, even turned or mirrored", () => {
    const shape = (source) => shapeOf(parseOpenProgram(source, ["loop"]));
    expect(shape("Loop<2><Up Right Up Left>")).toBe(shape("Loop<3><Left Up Left Down>"));
    expect(shape("Loop<2><Up Right Up Left>")).not.toBe(shape("Loop<2><Up Right Down Left>"));
    expect(new Set(levels.map(({ par }) => shapeOf(par.program))).size).toBe(levels.length);
  });

  test("need two functions for the park", () => {
    const { map, par } = level("6-7");
    expect(allWinners(map, par.size, 1)).toEqual([]);
    expect(allWinners(map, par.size + 2, 1)).not.toEqual([]);
  });
});

describe.each(levels)("$file", ({ id, text, map, idea, answer, par, example }) => {
  test("is laid out like the others and fits the screen", () => {
    expect(text).toMatch(
      /^title: .{1,14}\nteaches: \w+\ntip: .{1,140}\ntoolbox: [a-z ]+\n(?:\n(?:board: [a-z]+\n)?(?:\S(?: \S)*\n)+)+$/,
    );
    expect(map.teaches).toBe(TOPICS[id[0]]);
    for (const { width, height, totalBonuses } of map.boards) {
      expect(width).toBeLessThanOrEqual(29);
      expect(height).toBeLessThanOrEqual(13);
      expect(totalBonuses).toBeGreaterThan(0);
    }
    if (map.teaches === "until") expect(map.boards.length).toBeGreaterThan(1);
    if (map.boards.length > 1) expect(arrange(map.boards, ROOM)).toBeDefined();
  });

  test("has a proven par, with no short cut past the answer that was meant", () => {
    expect(par.proven).toEqual({ bonuses: true, size: true, steps: true });
    expect(runText(map, formatProgram(par.program))).toMatchObject(fullWin(map, par.size));
    expect(runText(map, answer)).toMatchObject({ ...fullWin(map, par.size), steps: par.steps });
  });

  test(`has a par with ${idea}`, () => {
    expect(IDEAS[idea](par.program)).toBe(true);
    expect(toolsIn(par.program)).toEqual(map.toolbox);
  });

  test.each(map.toolbox)("puts par's size out of reach without %s", async (tool) => {
    const toolbox = map.toolbox.filter((other) => other !== tool);
    expect(await isOutOfReach({ ...map, toolbox }, par.size)).toBe(true);
  });

  if (!UNLISTED.includes(id)) {
    test(`puts par's size out of reach without ${idea}`, () => {
      const winners = allWinners(map, par.size);
      expect(winners).not.toEqual([]);
      for (const program of winners) expect(run(map, program)).toMatchObject(fullWin(map, par.size));
      expect(winners.filter((program) => !IDEAS[idea](program)).map(formatProgram)).toEqual([]);
    });
  }

  if (example) {
    test("has a tip whose program does what it says", () => {
      const isBeginning = map.tip.includes(`Begin: ${example}`);
      const expected = isBeginning ? { outcome: "stopped", bonuses: 3 } : fullWin(map, par.size);
      expect(runText(map, example)).toMatchObject(expected);
    });
  }
});
