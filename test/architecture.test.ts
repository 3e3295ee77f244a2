import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const LAYERS = [
  "main.ts",
  "index.ts",
  "cli",
  "library",
  "tui",
  "shell",
  "store",
  "generate",
  "solver",
  "games",
  "play",
  "grid",
  "language",
  "base",
];

const files = readdirSync("src", { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => ({ name, text: readFileSync(join("src", name), "utf8") }));
const layerOf = (name) => LAYERS.indexOf(name.split(sep)[0]);

test("imports point down the layers", () => {
  const upward = files.flatMap(({ name, text }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, path]) => relative("src", join("src", dirname(name), path)))
      .filter((target) => layerOf(name) < 0 || layerOf(target) < layerOf(name))
      .map((target) => `${name} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("the rules touch no file, clock, terminal or chance", () => {
  const impure = files.filter(
    ({ name, text }) => layerOf(name) >= LAYERS.indexOf("games") && /"node:|process\.|Date\b|Math\.random/.test(text),
  );
  expect(impure.map(({ name }) => name)).toEqual([join("base", "package-root.ts")]);
});
