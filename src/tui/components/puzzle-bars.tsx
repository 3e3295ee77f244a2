import chalk from "chalk";
import { Box, Text } from "ink";
import { capitalised } from "../../base/text.js";
import { MAX_BOARDS } from "../../grid/map.js";
import { EXAMPLES } from "../../language/constructs.js";
import { TOOL_WORDS, TOOLS, type Tool } from "../../language/toolbox.js";
import { lackOf } from "../../shell/editor/analysis.js";
import type { Draft } from "../../shell/editor/draft.js";
import { colourCode } from "../draw/syntax.js";
import { emphasis } from "../draw/theme.js";
import type { Layout } from "../layout.js";
import { Button } from "./button.js";
import { Pane } from "./pane.js";

// The rows above the map editor's board: the title and the tip, the toolbox, and a tab for each board.

export const EDITOR_KEYS = { title: "e", tip: "i", toolbox: "x", add: "a", name: "n", remove: "d" } as const;

/** The ids of these panes end in a number. */
export const [BOARD_TAB, TOOL_BOX] = ["tab ", "tool "];

/** The tick boxes of the toolbox. The first, which is no tool, makes the map an open puzzle. */
export const CHOICES = [undefined, ...TOOLS] as const;

const TOOL_HELP: Record<Tool, string> = {
  cond: `${colourCode(EXAMPLES.condition)} moves only on that colour.`,
  loop: `${colourCode(EXAMPLES.loop)} repeats, and may hold other loops.`,
  until: `${colourCode(EXAMPLES.until)} repeats until a colour or the target.`,
  if: `${colourCode(EXAMPLES.if)} chooses by the colour.`,
  function: `${colourCode(EXAMPLES.functions)}: three functions, which may recurse.`,
};

export function describeChoice(choice: number): string {
  const tool = CHOICES[choice];
  return tool ? TOOL_HELP[tool] : "An open puzzle allows the ticked tools, and its par is the smallest program.";
}

interface BarProps {
  readonly draft: Draft;
  readonly layout: Layout;
}

/** Below this, the words that explain are left out. */
const ROOMY = 76;
/** The labels of the rows are as wide as the widest, so that what follows them lines up. */
const LABEL_COLUMNS = 10;

function TextField({ name, text, grow }: { name: "title" | "tip"; text: string; grow: number }) {
  const key = EDITOR_KEYS[name];
  return (
    <Pane id={`key ${key}`} flexGrow={grow} flexBasis={0}>
      <Box width={name === "title" ? LABEL_COLUMNS + 1 : undefined} paddingRight={1} flexShrink={0}>
        <Button help={[key, name]} />
      </Box>
      <Text wrap="truncate-end">{text || chalk.dim("(none)")}</Text>
    </Pane>
  );
}

function Toolbox({ draft: { design, question }, layout }: BarProps) {
  const isRoomy = layout.columns >= ROOMY;
  return (
    <Box height={1} flexShrink={0} paddingLeft={1} overflow="hidden">
      <Box width={isRoomy ? LABEL_COLUMNS : 1} flexShrink={0}>
        <Button help={[EDITOR_KEYS.toolbox, "toolbox"]} text={isRoomy ? undefined : chalk.bold(EDITOR_KEYS.toolbox)} />
      </Box>
      {CHOICES.map((tool, index) => {
        const isTicked = tool ? design.toolbox?.includes(tool) : design.toolbox !== undefined;
        const name = !tool ? (isRoomy ? "Open puzzle" : "Open") : isRoomy ? capitalised(tool) : TOOL_WORDS[tool];
        const text = ` ${isTicked ? "■" : "□"} ${name}${isRoomy ? " " : ""}`;
        const isChosen = question?.about === "toolbox" && question.choice === index;
        return (
          <Pane key={name} id={TOOL_BOX + index} flexShrink={0}>
            <Text>{isChosen ? emphasis.inverse(text) : isTicked ? chalk.green(text) : chalk.dim(text)}</Text>
          </Pane>
        );
      })}
    </Box>
  );
}

function BoardTabs({ draft: { design, board }, layout }: BarProps) {
  const { boards, toolbox } = design;
  const isRoomy = layout.columns >= ROOMY;
  return (
    <Box height={1} flexShrink={0} paddingX={1} overflow="hidden">
      {isRoomy && (
        <Box width={LABEL_COLUMNS + 1} flexShrink={0}>
          <Button help={["Tab", "board"]} />
        </Box>
      )}
      {boards.map(({ id, name, grid }, index) => {
        const isNamed = toolbox && name && name !== String(index + 1);
        const text = `${index + 1}${lackOf(grid) ? "!" : ""}${isNamed ? ` ${name}` : ""}`;
        const isShown = index === board;
        return (
          <Pane key={id} id={BOARD_TAB + index} minWidth={3}>
            <Text wrap="truncate-end">
              {isShown ? emphasis.bold.inverse(` ${text} `) : lackOf(grid) ? chalk.red(` ${text} `) : ` ${text} `}
            </Text>
          </Pane>
        );
      })}
      <Box flexShrink={0} paddingLeft={2} columnGap={2}>
        {boards.length < MAX_BOARDS && <Button help={[EDITOR_KEYS.add, "add"]} />}
        {toolbox && <Button help={[EDITOR_KEYS.name, "name"]} />}
        {boards.length > 1 && <Button help={[EDITOR_KEYS.remove, "delete"]} />}
      </Box>
    </Box>
  );
}

export function PuzzleBars({ draft, layout }: BarProps) {
  const { design, question } = draft;
  // A low window keeps its rows for the board.
  const hasRoom = layout.rows >= 20;
  return (
    <Box flexDirection="column" flexShrink={0} paddingTop={layout.rows >= 32 ? 1 : 0}>
      {hasRoom && (
        <Box height={1} flexShrink={0} paddingX={1} columnGap={2}>
          <TextField name="title" text={design.title} grow={1} />
          <TextField name="tip" text={design.tip} grow={layout.isWide ? 2.5 : 1} />
        </Box>
      )}
      {(hasRoom || question?.about === "toolbox") && <Toolbox draft={draft} layout={layout} />}
      {(hasRoom || design.boards.length > 1) && <BoardTabs draft={draft} layout={layout} />}
    </Box>
  );
}
