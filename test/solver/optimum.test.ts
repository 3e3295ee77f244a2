import fc from "fast-check";
import { expect, test } from "vitest";
import { check, run, solve } from "../../src/index.js";
import { mapFrom, mapRows } from "../support/arbitraries.js";
import { bruteForce } from "../support/brute-force.js";
import { figures, fixture, lobby } from "../support/harness.js";
import { patternedCorridor } from "../support/random-maps.js";

const PROVEN = { bonuses: true, steps: true, size: true };

async function expectBest(rows, best, options = {}) {
  const map = mapFrom(...rows);
  const { value } = await solve(map, { timeLimit: 100, ...options });
  expect([value.solvable, check(map).value.solvable]).toEqual([best !== null, best !== null]);
  if (!best) return undefined;
  expect(value).toMatchObject({ ...figures(best), proven: PROVEN });
  expect(run(map, value.program).value).toMatchObject({ outcome: "won", ...figures(best) });
  return value;
}

const cases = JSON.parse(fixture("optimum.json"));

test.each(cases)("the optimum of known map %#", ({ map, optimum }) => expectBest(map, optimum));

test("the brute force agrees with the known answers too", () => {
  for (const { map, optimum } of cases.slice(0, 11)) expect(bruteForce(map)).toEqual(optimum && figures(optimum));
});

test("the optimum equals a brute force over programs", async () => {
  const maps = fc.oneof(mapRows({ side: 7, palette: "------***pb" }), mapRows({ side: 5 }));
  await fc.assert(
    fc.asyncProperty(fc.noBias(maps), async (rows) => void (await expectBest(rows, bruteForce(rows)))),
    { numRuns: 150 },
  );
});

test.each(["optimum", "shortest"])("the %s equals a brute force where loops and the function pay", async (order) => {
  const numRuns = 60;
  const wins = [];
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()).map(patternedCorridor), async (rows) => {
      const win = await expectBest(rows, bruteForce(rows, order), { shortest: order === "shortest" });
      if (win) wins.push(win);
    }),
    { numRuns },
  );
  // Ties go to the program with no function, so one that is there is needed.
  const shareThat = (holds) => wins.filter(holds).length / numRuns;
  expect(shareThat(({ steps }) => steps >= 8)).toBeGreaterThan(0.5);
  expect(shareThat(({ program, size, steps }) => program.includes("Loop") && size < steps)).toBeGreaterThan(0.2);
  expect(shareThat(({ program }) => program.includes("with"))).toBeGreaterThan(0.2);
});

test("what solve prints wins with those figures when typed into play", async () => {
  await fc.assert(
    fc.asyncProperty(fc.noBias(mapRows({ side: 12, palette: "---------****pogb", bonuses: 6 })), async (rows) => {
      const { value } = await solve(mapFrom(...rows));
      fc.pre(value.solvable);
      const { type } = lobby({ "m.txt": rows });
      const said = await type("load m", (await type("load m", "solve")).split("\n")[1]);
      const { bonuses, steps, size } = value;
      expect(said).toContain(
        `You win! ★★★\nBonuses: ${bonuses} (par ${bonuses})  Steps: ${steps} (par ${steps})  Size: ${size} (par ${size})`,
      );
    }),
  );
});

test.each([
  ["a loop may run past the win", ["****-t", "***-b*", "**--**", "*--***", "@-****"], "Loop<5><Right Up>"],
  ["no action is left over without a gain", ["*-t", "@-*"], "Right Up Right"],
  [
    "a loop comes before a function of the same size",
    ["****t", "***--", "***-*", "**--*", "**-**", "*--**", "@-***"],
    "Loop<4><Right Up>",
  ],
])("%s", async (_, rows, program) => {
  expect((await solve(mapFrom(...rows))).value.program).toBe(program);
});

test.each(cases)("the shortest program of known map %#", ({ map, shortest }) =>
  expectBest(map, shortest, { shortest: true }),
);

test("the shortest program equals a brute force over programs", async () => {
  const maps = fc.noBias(mapRows({ side: 8, palette: "-------***ppb", bonuses: 3 }));
  await fc.assert(
    fc.asyncProperty(
      maps,
      async (rows) => void (await expectBest(rows, bruteForce(rows, "shortest"), { shortest: true })),
    ),
    { numRuns: 100 },
  );
});
