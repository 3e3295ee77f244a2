import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, MAIN } from "./support/harness.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, block]) => block);
const patternOf = (output) =>
  new RegExp(
    `^${output
      .split("…")
      .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
      .join(".*")}$`,
    "s",
  );

for (const page of PAGES) {
  const text = readFileSync(page, "utf8");
  const sessions = blocksOf(text, "console");

  if (sessions.length > 0 && process.platform !== "win32") {
    test(`${page}: the commands print what it says`, () => {
      const folder = folderWith({ "bin/rollcode": `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"` });
      chmodSync(join(folder, "bin/rollcode"), 0o755);
      const env = {
        ...process.env,
        ROLLCODE_HOME: join(folder, "home"),
        PATH: join(folder, "bin") + delimiter + process.env.PATH,
      };
      for (const example of sessions.flatMap((block) => block.split(/^\$ /m).slice(1))) {
        const [, command, output] = /^(.*?)\n(.*)$/s.exec(example);
        expect(
          spawnSync("sh", ["-c", `exec 2>&1; ${command}`], { cwd: folder, env, encoding: "utf8" }).stdout,
          command,
        ).toMatch(patternOf(output));
      }
    });
  }

  for (const code of blocksOf(text, "js")) {
    test(`${page}: the code prints what its comments say`, () => {
      const folder = folderWith({ "example.mjs": code });
      mkdirSync(join(folder, "node_modules"));
      symlinkSync(resolve("."), join(folder, "node_modules/rollcode"), "junction");
      const { stdout } = spawnSync(process.execPath, ["example.mjs"], {
        cwd: folder,
        encoding: "utf8",
        env: { NO_COLOR: "1" },
      });
      expect(stdout.trimEnd().split("\n")).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, printed]) => printed));
    });
  }

  const links = [...text.matchAll(/\]\(([^)#]+)[^)]*\)/g)].map(([, path]) => join(dirname(page), path));
  if (links.length > 0)
    test(`${page}: the links lead somewhere`, () => expect(links.filter((path) => !existsSync(path))).toEqual([]));
}
