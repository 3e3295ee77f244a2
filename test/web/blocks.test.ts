import { serialization, Workspace } from "blockly/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMap } from "../../src/games/index.js";
import { parseOpenProgram, parseProgram } from "../../src/language/parse.js";
import { formatProgram } from "../../src/language/print.js";
import { TOOLS } from "../../src/language/toolbox.js";
import { defineBlocks, toolboxFor } from "../../src/web/blocks/definitions.js";
import { blocksOf } from "../../src/web/blocks/from-text.js";
import { textOf } from "../../src/web/blocks/to-text.js";
import { openPrograms, programs } from "../support/arbitraries.js";

defineBlocks();

/** By way of a real workspace, so that Blockly has its say on every block and field. */
function throughBlocks(text, isOpen) {
  const workspace = new Workspace();
  serialization.workspaces.load({ blocks: { languageVersion: 0, blocks: blocksOf(text, isOpen) } }, workspace);
  const back = textOf(serialization.workspaces.save(workspace).blocks.blocks);
  workspace.dispose();
  return back;
}

const LANGUAGES = [
  ["plain", programs, false, parseProgram],
  ["open", openPrograms(), true, (text) => parseOpenProgram(text, TOOLS)],
];

test.each(LANGUAGES)(
  "every %s program survives text → blocks → text, with its comments",
  (_, arbitrary, isOpen, parse) => {
    fc.assert(
      fc.property(arbitrary, fc.array(fc.nat(), { maxLength: 4 }), (program, places) => {
        const text = formatProgram(program);
        const parts = text.split(/(?<=[ <>])/);
        for (const [index, place] of places.entries())
          parts.splice(place % (parts.length + 1), 0, ` // note <${index}>\n`);
        const commented = parts.join("");
        const back = throughBlocks(commented, isOpen);
        expect(formatProgram(parse(back))).toBe(text);
        expect(back.match(/\/\/.*/g)).toEqual(commented.match(/\/\/.*/g));
        expect(throughBlocks(back, isOpen)).toBe(back);
      }),
    );
  },
);

test.each([
  ["", false],
  ["Loop<3><Right>", false],
  ["Loop<2><>", false],
  ["Function", false],
  ["Up with", false],
  ["Up\n// spare: Loop<2><Left> // later\n// spare: Down", false],
  ["If<p><> Else<>", true],
  ["F2 with F2<>", true],
  ["If<p><\n  Up\n  // yes\n>\nElse<\n  // no\n  Down\n>", true],
])("unfinished work survives too: %j", (text, isOpen) => {
  expect(throughBlocks(text, isOpen)).toBe(text);
});

test("a text that no blocks can hold is left alone", () => {
  for (const text of ["Rihgt", "Loop<6><Up Left>", "Up with Up with Left"])
    expect(blocksOf(text, false)).toBe("unreadable");
  expect(blocksOf("RU".repeat(200), false)).toBe("too-long");
});

test.each([
  ["teaches: sequence", []],
  ["teaches: loop", ["loop", "cond"]],
  ["toolbox: loop if", ["if", "if else", "open loop"]],
])("a map with %j offers just its own blocks", (heading, more) => {
  const { contents } = toolboxFor(parseMap(`${heading}\n@-t`));
  expect(contents.map(({ type }) => type)).toEqual(["Up", "Down", "Left", "Right", ...more]);
});
