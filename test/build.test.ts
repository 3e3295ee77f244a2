import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { licenceNotices } from "../scripts/licences.js";
import { folderWith } from "./support/harness.js";

test("a package that is published without its notice has one in the build", () => {
  expect(readFileSync("dist/THIRD-PARTY-LICENCES.txt", "utf8")).toMatch(/^yoga-layout \(MIT\)\s+MIT License/m);
});

test.each([{}, { "node_modules/bare/LICENSE": " \n" }])("a blank notice fails the build: %j", (files) => {
  const folder = folderWith({ "node_modules/bare/package.json": '{ "name": "bare" }', ...files });
  expect(() => licenceNotices([`${folder}/node_modules/bare/index.js`])).toThrow("scripts/licences/bare.txt");
});

function runOnNode(version, script) {
  const folder = folderWith({ "old.cjs": `Object.defineProperty(process.versions, "node", { value: "${version}" });` });
  return spawnSync(process.execPath, ["--require", join(folder, "old.cjs"), script], { encoding: "utf8" });
}

test.each([
  ["18.20.4", "scripts/prepare.js"],
  ["20.18.3", "scripts/prepare.js"],
  ["20.18.3", "scripts/build.js"],
])("Node %s is refused by %s in one line", (version, script) => {
  expect(runOnNode(version, script)).toMatchObject({
    status: 1,
    stderr: `Building Rollcode needs Node 20.19 or later, but this is Node ${version}.\n`,
  });
});

test.each(["20.19.0", "22.12.0"])("Node %s may build", (version) => {
  expect(runOnNode(version, "scripts/check-node.js").status).toBe(0);
});
