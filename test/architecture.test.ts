import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";

const LAYERS = [
  "main",
  "index",
  "cli",
  "library",
  "web",
  "tui",
  "shell",
  "classroom",
  "store",
  "picture",
  "coach",
  "course",
  "scene",
  "generate",
  "solver",
  "workbench",
  "games",
  "play",
  "grid",
  "language",
  "base",
];

const files = readdirSync("src", { recursive: true })
  .filter((name) => /(?<!\.d)\.tsx?$/.test(name))
  .map((name) => ({ name, text: readFileSync(join("src", name), "utf8") }));
const layerOf = (name) => LAYERS.indexOf(name.split(sep)[0].split(".")[0]);

/** By file: the files that it imports, for their types or their values. */
const imports = new Map(
  files.map(({ name, text }) => [
    name.replace(/\.tsx?$/, ".js"),
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => join(dirname(name), path)),
  ]),
);

test("imports point down the layers", () => {
  const upward = [...imports].flatMap(([name, targets]) =>
    targets
      .filter((target) => layerOf(name) < 0 || layerOf(target) < layerOf(name))
      .map((target) => `${name} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("no imports go round in a circle", () => {
  const cleared = new Set();
  function circlesFrom(name, path) {
    if (path.includes(name)) return [[...path.slice(path.indexOf(name)), name].join(" → ")];
    if (cleared.has(name)) return [];
    const circles = imports.get(name).flatMap((target) => circlesFrom(target, [...path, name]));
    cleared.add(name);
    return circles;
  }
  expect([...imports.keys()].flatMap((name) => circlesFrom(name, []))).toEqual([]);
});

test("the rules touch no file, clock, terminal or chance", () => {
  const impure = files.filter(
    ({ name, text }) =>
      layerOf(name) >= LAYERS.indexOf("workbench") && /"node:|process\.|Date\b|Math\.random/.test(text),
  );
  expect(impure.map(({ name }) => name)).toEqual([join("base", "package-root.ts")]);
});

test("the page, and all that it shares with the terminal, is free of Node", () => {
  const reached = new Set([join("web", "main.js"), join("web", "worker.js")]);
  for (const name of reached) for (const target of imports.get(name)) reached.add(target);
  const shared = files.filter(({ name }) => reached.has(name.replace(/\.tsx?$/, ".js")));
  expect(shared.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      join("workbench", "bench.ts"),
      join("picture", "board.tsx"),
      join("coach", "evaluation.ts"),
    ]),
  );
  const tied = shared.filter(({ text }) => /"node:|\bprocess\.\w|\bBuffer\b|NodeJS|"(ink|chalk)"/.test(text));
  expect(tied.map(({ name }) => name)).toEqual([]);
});
