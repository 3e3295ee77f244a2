import fc from "fast-check";
import { expect, test } from "vitest";
import { rollRules } from "../../src/games/roll/rules.js";
import { hasTile } from "../../src/grid/tile-set.js";
import { format, run } from "../../src/index.js";
import { sizeOf } from "../../src/language/ast.js";
import { parseProgram } from "../../src/language/parse.js";
import { newGame, playLine, redo, undo } from "../../src/play/game.js";
import { programOf } from "../../src/play/game-program.js";
import { compareScores } from "../../src/play/score.js";
import { Guide } from "../../src/solver/guide.js";
import { exactOptimum } from "../../src/solver/roll/exact.js";
import { searchHere } from "../../src/solver/search.js";
import { commands, functionBodies, mapFrom, mapRows } from "../support/arbitraries.js";
import { bruteForce } from "../support/brute-force.js";

const TWO_PINKS = mapFrom("@-p-p-b", "**-*-**", "**b*t**");

function take(game, step) {
  if (game.state.ending) return game;
  if (step === "undo" || step === "redo") return { undo, redo }[step](game) ?? game;
  return playLine(game, typeof step === "string" ? parseProgram(step, game) : { commands: step }).game;
}
const after = (map, ...steps) => steps.reduce(take, newGame(rollRules, map));

test.each([
  ["a condition on its own line takes the roll back", ["Right", "Cond<p><Down>"], "Right Cond<p><Down>", 1],
  ["a turn from mid-corridor is respelled as Cond", ["Right Cond<p><Down>", "undo", "Down"], "Right Cond<p><Down>", 1],
  ["a blocked Cond leaves the ball on its colour", ["Right Cond<p><Up> Left", "Down"], "Right Cond<p><Down>", 1],
  ["a loop cut short is written out", ["Loop<3><Right Left>", "undo", "undo", "undo"], "Right Left Right", 1],
  ["redo makes the loop whole again", ["Loop<2><Right Left>", "undo", "redo"], "Loop<2><Right Left>", 1],
  ["a function that is not called does not count", ["Right with Up Down"], "Right", 1],
  ["nor does one whose call was cut short", ["Function with Right Left Up"], "Right Left", 1],
  ["an empty loop counts", ["Loop<0><Up Up>", "Right"], "Loop<0><Up Up> Right", 1],
  [
    "commands left over at the win count",
    ["Right Cond<p><R> Cond<p><D> Up"],
    "Right Cond<p><Right> Cond<p><Down> Up",
    0,
  ],
])("%s", (_, steps, program, bonuses) => {
  const game = after(TWO_PINKS, ...steps);
  expect([format(programOf(game)), game.state.bonuses]).toEqual([program, bonuses]);
});

test("a Cond at a wall is respelled plain where it would have stopped the roll early", () => {
  expect(format(programOf(after(mapFrom("@p-p", "***t"), "Right", "Cond<p><Down>")))).toBe("Right Down");
});

test("the function can be replaced only while no call stands", () => {
  const game = after(TWO_PINKS, "Function with Right");
  expect(() => take(game, "with Left")).toThrow("has been called");
  expect(format(programOf(take(game, "Left Function with Right")))).toBe("Function Left Function with Right");
  const replaced = take(take(game, "undo"), "with Right Left");
  expect(redo(replaced)).toBeUndefined();
  expect(take(replaced, "Function").state.steps).toBe(2);
});

const colours = ["p", "o"];
const line = fc.array(commands({ colours, calls: true }), { minLength: 1, maxLength: 3 });
const histories = fc.array(fc.oneof(line, line, fc.constantFrom("undo", "undo", "redo")), {
  maxLength: 14,
  size: "max",
});
const games = fc
  .tuple(mapRows({ palette: "-----*ppob" }), functionBodies(colours), histories)
  .map(([rows, body, steps]) => ({ rows, game: steps.reduce(take, newGame(rollRules, mapFrom(...rows), body)) }));

async function followHints(start) {
  const guide = new Guide(searchHere);
  let game = start;
  while (!game.state.ending) {
    const advice = await guide.advise(game);
    if (!advice) return undefined;
    game = take(game, advice.commands);
  }
  return game;
}

test("however lines are split or undone, the game's program replays to the same win, and never beats par", async () => {
  let wins = 0;
  await fc.assert(
    fc.asyncProperty(games, async ({ game: played }) => {
      const game = await followHints(played);
      if (!game) return;
      wins++;
      const score = { bonuses: game.state.bonuses, steps: game.state.steps, size: sizeOf(programOf(game)) };
      expect(run(game.map, programOf(game)).value).toMatchObject({ outcome: "won", ...score });
      expect(compareScores(exactOptimum(game.map), score)).toBeLessThanOrEqual(0);
    }),
    { numRuns: 2000 },
  );
  expect(wins).toBeGreaterThan(1000);
});

test("hints from any state give the best result still possible", async () => {
  await fc.assert(
    fc.asyncProperty(games, async ({ rows, game }) => {
      const { tile, taken, bonuses, steps, ending } = game.state;
      const tiles = [...rows.join("")];
      // The brute force has no way to start on a colour, or on a finished game.
      fc.pre(!ending && !colours.includes(tiles[tile]));
      const left = tiles.map((symbol, at) => (at === tile ? "@" : symbol === "@" || hasTile(taken, at) ? "-" : symbol));
      const best = bruteForce(left.join("").match(new RegExp(`.{${game.map.width}}`, "g")));
      const end = (await followHints(game))?.state;
      expect(end && [end.bonuses - bonuses, end.steps - steps]).toEqual(best ? [best.bonuses, best.steps] : undefined);
    }),
    { numRuns: 60 },
  );
});

test("undo restores every state exactly, and redo replays it", () => {
  fc.assert(
    fc.property(games, line, ({ game: before }, typed) => {
      fc.pre(!before.state.ending);
      const { game, moves, takenBack } = playLine(before, { commands: typed });
      const made = moves.filter(({ event }) => event !== "blocked");
      let current = game;
      for (const move of made.toReversed()) {
        current = undo(current);
        expect(current.state).toEqual(move.before);
      }
      expect(current.state).toEqual(takenBack?.state ?? before.state);
      for (const _ of made) current = redo(current);
      expect(current.state).toEqual(game.state);
    }),
    { numRuns: 500 },
  );
});
