import fc from "fast-check";
import { parseMap } from "../../src/games/index.js";
import { action, COLOURS, DIRECTIONS } from "../../src/language/ast.js";

export const mapFrom = (...rows) => parseMap(rows.join("\n"));

/** Rows of a random map. `palette` is drawn from evenly, so repeats in it are weights. */
export function mapRows({ side = 6, palette = "------***pob", ends = "@t", bonus = "b", bonuses = 4 } = {}) {
  return fc
    .record({ width: fc.integer({ min: 2, max: side }), height: fc.integer({ min: 1, max: side }) })
    .chain(({ width, height }) => {
      const length = width * height;
      const tiles = fc.noBias(fc.array(fc.constantFrom(...palette), { minLength: length, maxLength: length }));
      const places = fc.uniqueArray(fc.nat(length - 1), { minLength: 2, maxLength: 2 });
      return fc.tuple(tiles, places).map(([drawn, [start, goal]]) => {
        let left = bonuses;
        const kept = drawn.map((tile) => (tile === bonus && left-- <= 0 ? palette[0] : tile));
        const text = kept.with(start, ends[0]).with(goal, ends[1]).join("");
        return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
      });
    });
}

export function actions(colours = COLOURS) {
  const direction = fc.constantFrom(...DIRECTIONS);
  return fc
    .tuple(direction, fc.option(fc.constantFrom(...colours), { nil: undefined, freq: 2 }))
    .map(([to, on]) => action(to, on));
}

export function commands({ colours = COLOURS, calls = false } = {}) {
  const one = actions(colours);
  const loop = fc.record(
    { kind: fc.constant("loop"), passes: fc.nat(5), body: fc.tuple(one, one) },
    { noNullPrototype: true },
  );
  return fc.oneof(one, one, one, loop, ...(calls ? [fc.constant({ kind: "call" })] : []));
}

export function functionBodies(colours = COLOURS) {
  return fc.array(actions(colours), { minLength: 1, maxLength: 3 });
}

export const programs = fc.oneof(
  fc.record({ commands: fc.array(commands()) }, { noNullPrototype: true }),
  fc.record(
    { commands: fc.array(commands({ calls: true })), functionBody: functionBodies() },
    { noNullPrototype: true },
  ),
);
