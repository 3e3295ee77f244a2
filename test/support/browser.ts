import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, expect, onTestFinished, test as plainTest } from "vitest";
import { once } from "../../src/base/once.js";
import { chromiumPath, launchChromium } from "./chromium.js";
import { folderWith } from "./harness.js";
import { removeFolder } from "./remove-folder.js";

const isSkipped = !process.env.CI && !chromiumPath();
if (isSkipped)
  process.stderr.write("The tests in a browser are skipped: install Chromium, or set CHROMIUM to its path.\n");

/** A test with a real browser. It is skipped where there is no Chromium, except in CI, where that is a failure. */
export const test = plainTest.skipIf(isSkipped);

export const SIZES = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 768 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

const project = mkdtempSync(join(tmpdir(), "rollcode-"));
let browser = null;
afterAll(async () => {
  await (await browser)?.close();
  removeFolder(project);
});

/**
 * The built package, packed and installed by npm. Its scripts are left out, as they would build it again under the other
 * tests, and so are its dependencies, which the bundle does not load. `.ci/installs` shows that a full install writes
 * the same page.
 */
const installed = once(() => {
  const { scripts, dependencies, devDependencies, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of manifest.files) cpSync(name, join(project, "source", name), { recursive: true });
  writeFileSync(join(project, "source/package.json"), JSON.stringify(manifest));
  execSync("npm install --prefix . --install-links --offline --no-audit --silent ./source", { cwd: project });
  return join(project, "node_modules/rollcode", manifest.bin.rollcode);
});

/** The address of a page that the installed package has written, in a folder with these files. */
export function written(words, folder = folderWith()) {
  execFileSync(process.execPath, [installed(), ...words, "--out", "page.html"], { cwd: folder, stdio: "pipe" });
  return pathToFileURL(join(folder, "page.html")).href;
}

export const campaignPage = once(() => written(["web"], project));

/** A browser with empty storage. The test fails if any of its pages logs an error, or asks for anything but its own file. */
export async function newBrowser(options = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ ...SIZES.laptop, ...options });
  const faults = [];
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => /^(blob:|data:|file:.*\.html)/.test(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

export async function visit(address, context = undefined) {
  const page = await (context ?? (await newBrowser())).newPage();
  await page.goto(address);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until some part of the page has this text. */
export const sees = (locator, wanted) => expect.poll(() => locator.innerText(), { timeout: 30_000 }).toMatch(wanted);

export async function textBox(page) {
  await page.getByRole("tab", { name: "Text" }).click();
  return page.getByLabel("Program");
}

/** Runs the program at full speed, and gives the stars that it wins. */
export async function starsForRun(page) {
  await page.getByLabel("Speed").fill("4");
  await button(page, "Run").click();
  await page.getByText("You win!").waitFor();
  return Number.parseInt(await page.locator("dialog .stars").getAttribute("aria-label"), 10);
}

export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
