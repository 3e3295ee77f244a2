import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, lobby, rollcode, searchAtFullSpeed } from "../support/harness.js";

const answerTo = (level, ...flags) => rollcode(["solve", level, "--json", ...flags]).json.program;

describe("your program", () => {
  test("chains add to it, and undo takes from it", async () => {
    const { type } = lobby();
    expect(await type("load 1-2", "r", "Down", "program")).toBe("Program: Right Down");
    expect(await type("undo", "program")).toBe("Program: Right");
  });

  test.each(["retry", "restart", "Left", "play 1-1\nRight\nload 1-2", "Up"])("it outlasts %j", async (lines) => {
    const { type } = lobby();
    const kept = lines === "Left" ? "Right Down Left" : "Right Down";
    await type("load 1-2", "Right Down", ...(lines === "Up" ? ["retry", "Up"] : lines.split("\n")));
    expect(await type("program")).toBe(`Program: ${kept}`);
  });

  test("it outlasts the process", () => {
    const folder = folderWith();
    rollcode([], { folder, input: "load 1-2\nRight Down\n" });
    expect(rollcode([], { folder, input: "load 1-2\nprogram\n" }).stdout).toContain("Program: Right Down\n");
  });

  test("a damaged file of it is told of, and the game goes on", async () => {
    const first = lobby();
    await first.type("load 1-2", "Right");
    const folder = join(first.folder, "home", "programs");
    writeFileSync(join(folder, readdirSync(folder)[0]), "{");
    const { type } = lobby({}, first.folder);
    expect(await type("load 1-2", "program")).toMatch(/damaged/);
    expect(await type("Right Down Left")).toContain("You win!");
  });

  test("run plays from the start, and its win counts", async () => {
    const { type } = lobby();
    expect(await type("load 1-2", "run")).toContain("no program on this map yet");
    expect(await type("Right", "run Right Down Left")).toContain("You win! ★★★");
    expect(await type("levels")).toMatch(/★★★ +1-2/);
    expect(await type("run")).toContain("You win!");
  });

  test("best brings the best win back", async () => {
    const { type } = lobby();
    expect(await type("load 1-2", "best")).toContain("not won on this map yet");
    expect(await type("Right Down Left", "run Right Left Right Down Left", "best")).toContain("Best: Right Down Left");
    expect(await type("program")).toBe("Program: Right Down Left");
  });

  test("step takes it when given none, and tip shows the tip", async () => {
    const { type } = lobby();
    expect(await type("load 1-2", "Right Down", "step", "next")).toContain("Action 1 of 2: Right");
    expect(await type("tip")).toContain("Tip: A program is a list of moves");
  });
});

describe("slips", () => {
  test.each([
    ["reset", "restart"],
    ["back", "undo"],
    ["back 2", "undo 2"],
    ["skip", "next"],
    ["create", "edit my-map"],
    ["sovle", "solve"],
    ["go down", "Down"],
    ["run go down", "run Down"],
  ])("%s is offered %s", async (line, offer) => {
    const { shell, type } = lobby();
    await type("load 1-2", "Right");
    expect((await shell.execute(line)).offer).toBe(offer);
  });

  test.each([
    ["1-2", "Right Down", "Right Down Left"],
    ["1-2", "Right", "Right Down"],
    ["4-2", "Right", "Function Up Function with Right Down Left"],
  ])("on %s after %s, a whole program typed again is offered as a run", async (level, begun, whole) => {
    const { shell, type } = lobby();
    await type(`load ${level}`, begun);
    expect((await shell.execute(whole)).offer).toBe(`run ${whole}`);
  });

  test("a chain that goes on from where the ball is gets no such offer", async () => {
    const { shell, type } = lobby();
    await type("load 1-2", "Right");
    expect((await shell.execute("Down")).offer).toBeUndefined();
  });
});

describe("marks", () => {
  test.each(["solve", "watch"])("a win after %s is helped, until it is won in a later sitting", async (help) => {
    const first = lobby();
    expect(await first.type("load 1-2", help, "run Right Down Left")).toContain("Helped");
    expect(await first.type("run", "levels")).toMatch(/1-2.*helped/);
    const later = lobby({}, first.folder);
    expect(await later.type("levels")).toMatch(/1-2.*helped/);
    expect(await later.type("load 1-2", "run")).not.toContain("Helped");
    expect(await lobby({}, first.folder).type("levels")).not.toContain("helped");
  });

  test("a look at the answer after a win takes nothing away", async () => {
    expect(await lobby().type("load 1-2", "Right Down Left", "solve", "run", "levels")).not.toContain("helped");
  });

  test("on 3-8 the shortest program has its own mark, and is not told to find a short cut", async () => {
    const { type } = lobby();
    expect(await type("load 3-8", `run ${answerTo("3-8")}`)).not.toContain("Shortest!");
    const told = await type(`run ${answerTo("3-8", "--shortest")}`);
    expect(told).toContain("Shortest!");
    expect(told).not.toContain("short cut");
    expect(await type("levels")).toMatch(/★★★ +3-8.*shortest/);
  });

  test("par is explained at the first win, and a finished world and campaign are announced", async () => {
    const { type, shell } = lobby({}, folderWith(), searchAtFullSpeed);
    const told = [];
    for (let level = 0; level < 64; level++) {
      await type("next", "solve");
      told.push(await type(`run ${shell.session.scene.listing.text}`));
    }
    const levelsSaying = (text) => told.flatMap((each, level) => (each.includes(text) ? level + 1 : []));
    expect(levelsSaying("Par is the best")).toEqual([1]);
    expect(levelsSaying("complete!")).toEqual([8, 16, 24, 32, 40, 48, 56]);
    expect(levelsSaying("You have finished Rollcode! You have won all 64 levels, with 192 of 192")).toEqual([64]);
  });
});
