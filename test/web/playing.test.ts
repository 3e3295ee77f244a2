import { expect } from "vitest";
import {
  button,
  campaignPage,
  newBrowser,
  SIZES,
  sees,
  starsForRun,
  test,
  textBox,
  visit,
} from "../support/browser.js";
import { fixture } from "../support/harness.js";

const level = (name, context) => visit(`${campaignPage()}#${name}`, context);
const inToolbox = (page, type) => page.locator(`.blocklyFlyout .${type}`).first();
const placed = (page, type) => page.locator(`.blocklySvg .${type} > .blocklyPath`).last();
const status = (page) => page.locator("#status");
const GRIP = { x: 10, y: 14 };

/** Drags a block from the toolbox to a place that is measured from the top left of another. */
async function drag(page, type, onto, [right, down]) {
  const [from, to] = [await inToolbox(page, type).boundingBox(), await placed(page, onto).boundingBox()];
  await page.mouse.move(from.x + GRIP.x, from.y + GRIP.y);
  await page.mouse.down();
  await page.mouse.move(to.x + right + GRIP.x, to.y + down + GRIP.y, { steps: 12 });
  await page.mouse.up();
}

test("a level is won by dragging blocks, and a loop takes no third move", async () => {
  const page = await level("stairs");
  await drag(page, "loop", "start", [0, 50]);
  await sees(status(page), "exactly two moves");
  await drag(page, "Right", "loop", [12, 38]);
  await drag(page, "Up", "Right", [0, 38]);
  await sees(status(page), "not at the target yet");
  await placed(page, "loop").locator("..").getByText("2").first().click();
  await page.locator(".blocklyMenuItem", { hasText: "3" }).click();
  await sees(status(page), "This reaches the target");
  await drag(page, "Left", "Right", [0, 20]);
  await sees(status(page), "Pale blocks");
  expect(await starsForRun(page)).toBe(3);
  await button(page, "Close").click();
  expect(await (await textBox(page)).inputValue()).toBe("Loop<3><Right Up>\n// spare: Left");
});

test("a level is won by touch on a phone", async () => {
  const page = await visit(campaignPage(), await newBrowser(SIZES.phone));
  await page.getByRole("link", { name: "The hook" }).tap();
  for (const [index, type] of ["Right", "Down", "Left"].entries()) {
    await inToolbox(page, type).tap();
    await sees(page.locator(".figures"), new RegExp(`Size\\s+${index + 1}`));
  }
  await button(page, "Run").tap();
  await page.getByRole("link", { name: "Next level" }).tap();
  await sees(page.getByRole("heading"), "Two ways");
});

test("a level is won by typing; a slip is marked, kept, and mended by one button", async () => {
  const page = await level("2-2");
  const box = await textBox(page);
  await box.pressSequentially("Rihgt Cond<p><Right> Cond<p><Down>");
  await sees(page.locator(".sheet .slip"), /^Rihgt$/);
  await page.getByRole("tab", { name: "Blocks" }).click();
  await button(page, "Go to my text").click();
  expect(await box.inputValue()).toBe("Rihgt Cond<p><Right> Cond<p><Down>");
  await button(page, "Mend it").click();
  expect(await starsForRun(page)).toBe(3);
});

test("a level with several boards is won, with its par proven on a worker", async () => {
  const page = await level("7-6-skyline");
  await sees(page.locator(".figures"), /Size\s+0\s+par 5/);
  expect(page.workers().length).toBeGreaterThan(0);
  await button(page, "Hint").click();
  await sees(status(page), "Par has size 5, and uses Until and If.");
  await (await textBox(page)).fill("Until<t><Right If<p><Up> Else<Down>>");
  await sees(page.locator(".stage"), /Town: won.*City: won/s);
  expect(await starsForRun(page)).toBe(3);
});

test("stepping lights the running block, and each move and the result are announced", async () => {
  const page = await level("stairs");
  await (await textBox(page)).fill("// up we go\nLoop<1><Right Up> Up");
  await page.getByRole("tab", { name: "Blocks" }).click();
  const lit = page.locator(".blocklySvg .running");
  const log = page.getByRole("log");
  for (const direction of ["Right", "Up"]) {
    await button(page, "Step").click();
    await sees(log, new RegExp(`${direction}. The ball rolls \\d tiles?`));
    expect(await lit.getAttribute("class")).toContain(direction);
  }
  await button(page, "Run").click();
  await sees(log, "A wall blocks Up, at row 5, column 4.");
});

test("hints lead to a win, coaching to par, and the answer marks a win as helped", async () => {
  const page = await level("stairs");
  const box = await textBox(page);
  for (let size = 1; size <= 6; size++) {
    await button(page, "Hint").click();
    await sees(status(page), /Begin with|Next, try/);
    await button(page, "Do it for me").click();
  }
  expect(await starsForRun(page)).toBe(2);
  await button(page, "Show me").click();
  expect(await box.inputValue()).toBe("Loop<3><Right Up>");
  await button(page, "Best program").click();
  await button(page, "Show the answer").click();
  await sees(page.getByRole("dialog"), "Optimal, proven");
  await button(page, "Use it").click();
  expect(await starsForRun(page)).toBe(3);
  await sees(page.getByRole("dialog"), "Helped");
});

test("the keyboard alone builds blocks and wins, and with reduced motion nothing moves", async () => {
  const page = await visit(campaignPage(), await newBrowser({ reducedMotion: "reduce" }));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 30 });
  };
  async function tabTo(selector) {
    for (let presses = 0; presses < 30; presses++) {
      await press("Tab");
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    }
    throw new Error(`Tab never reaches ${selector}`);
  }
  await tabTo("a.go");
  await press("Enter");
  await inToolbox(page, "Right").waitFor();
  await tabTo(".blocklySvg *");
  await press("t", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter");
  await sees(status(page), "This reaches the target");
  await tabTo("button.go");
  await press("Enter");
  await page.getByText("You win!").waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await press("Enter");
  await sees(page.getByRole("heading"), "The hook");
});

test("sound can be muted", async () => {
  const context = await newBrowser();
  await context.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const page = await level("1-1", context);
  await (await textBox(page)).fill("Right");
  await starsForRun(page);
  const heard = await page.evaluate(() => window.notes);
  await button(page, "Close").click();
  await button(page, "Mute").click();
  await starsForRun(page);
  expect([heard > 0, await page.evaluate(() => window.notes)]).toEqual([true, heard]);
});

test("with too many bonuses to prove, par is only the best known", async () => {
  const page = await level(`map=${encodeURIComponent(fixture("scale/lanes-51-60.txt"))}`);
  await sees(page.locator(".figures"), /Steps\s+0\s+best known \d+/);
});

test("a tapped block goes to the +, which can leave a loop and follows an undo", async () => {
  const page = await level("7-2", await newBrowser({ hasTouch: true }));
  const says = (program) => sees(page.getByRole("log"), `Your blocks: ${program}.`);
  // The middle of this block is its menu.
  await inToolbox(page, "until").tap({ position: { x: 80, y: 18 }, force: true });
  await says("Until<t><>");
  await inToolbox(page, "Right").tap();
  await inToolbox(page, "Left").tap();
  await says("Until<t><Right Left>");
  await page.keyboard.press("Control+z");
  await inToolbox(page, "Up").tap();
  await says("Until<t><Right Up>");
  await placed(page, "until").tap({ position: GRIP, force: true });
  await inToolbox(page, "Down").tap();
  await says("Until<t><Right Up> Down");
});

test("on a phone the board, the blocks and Run are all in view at once", async () => {
  const page = await level("4-6", await newBrowser(SIZES.phone));
  await placed(page, "start").waitFor();
  const [board, editor, run] = await Promise.all(
    [".board", "#editor", "button.go"].map((each) => page.locator(each).boundingBox()),
  );
  expect(Math.min(board.height, editor.height)).toBeGreaterThan(180);
  expect([board.y + board.height <= editor.y, editor.y + editor.height <= run.y, run.y + run.height <= 844]).toEqual([
    true,
    true,
    true,
  ]);
});

test("a word's button replaces what is selected, and what Clear takes comes back after a reload", async () => {
  const page = await level("1-2");
  const box = await textBox(page);
  await box.fill("Right Up");
  await box.press("Home");
  await button(page, "Down").click();
  expect(await box.inputValue()).toBe("Down Right Up");
  await box.press("Control+a");
  await button(page, "Left").click();
  await button(page, "Clear").click();
  await page.reload();
  await button(page, "Undo").click();
  expect(await box.inputValue()).toBe("Left");
});
