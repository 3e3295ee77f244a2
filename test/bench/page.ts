import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../support/chromium.js";
import { duration, median, report, rollcode, scratch } from "./measure.js";

/** From the start of the navigation until something is on the screen, by the page's own clock, with nothing cached. */
async function timeUntil(browser, address, selector) {
  const tab = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await tab.addInitScript((wanted) => {
    window.shown = new Promise((resolve) => {
      const look = () =>
        document.querySelector(wanted) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      look();
    });
  }, selector);
  await tab.goto(address);
  const ms = await tab.evaluate(() => window.shown);
  await tab.close();
  return ms;
}

export async function page() {
  const { file } = rollcode("web", "--out", join(scratch, "page.html")).json;
  const { size } = statSync(file);
  report("the page's file", `${(size / 1e6).toFixed(2)} MB`, "2 MB", size < 2e6);
  if (!chromiumPath()) return report("opening the page", "not measured, as there is no Chromium", "1 s", false);
  const browser = await launchChromium();
  const screens = [
    ["the level map", "", ".card"],
    ["a level with its blocks", "#3-6", ".blocklySvg .start"],
  ];
  for (const [what, hash, selector] of screens) {
    const times = [];
    for (let run = 0; run < 7; run++) times.push(await timeUntil(browser, pathToFileURL(file).href + hash, selector));
    report(
      `opening ${what}`,
      `median ${duration(median(times))}, slowest ${duration(Math.max(...times))}`,
      "1 s",
      median(times) <= 1000,
    );
  }
  return browser.close();
}
