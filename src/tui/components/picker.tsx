import chalk from "chalk";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { cutToWidth, displayWidth } from "../../base/width.js";
import { describeScore } from "../../coach/describe.js";
import { describeStars } from "../../coach/milestone.js";
import { SHORTEST_MARK } from "../../coach/win-card.js";
import type { Progress } from "../../course/progress.js";
import { sceneAtStart, windowStart } from "../../scene/scene.js";
import type { Choice, Shelf } from "../../shell/shelves.js";
import { colourCodeIn } from "../draw/syntax.js";
import { emphasis, paletteOf, TINTS } from "../draw/theme.js";
import { painted } from "../draw/tint.js";
import type { Layout } from "../layout.js";
import { drawBest } from "../screens/heading.js";
import type { ScreenProps } from "../screens/screen.js";
import type { Size } from "../terminal/terminal.js";
import type { Picked } from "../view.js";
import { wrap } from "../wrap.js";
import { Boards } from "./boards.js";
import { BoxPreview } from "./box-board.js";
import { Lines } from "./lines.js";
import { LogPane } from "./log-pane.js";
import { Canvas, Pane } from "./pane.js";

export const [SHELF, CHOICE, PREVIEW] = ["shelf", "choice", "board"];

type PickerProps = ScreenProps & { shelves: readonly Shelf[]; pick: Picked };

const LONGEST_TAB = 16;

/** The tab that is open has its world's colour. Where room is short, the other worlds are only numbers. */
function Tabs({ shelves, pick, layout }: PickerProps) {
  const map = shelves[pick.shelf].choices()[pick.choice].preview();
  const open = (text: string) =>
    map && chalk.level > 1 ? chalk.bold(painted(text, TINTS.white, paletteOf(map).wall)) : emphasis.inverse.bold(text);
  const gap = layout.isWide ? 3 : 1;
  const names = shelves.map(({ tab }) => cutToWidth(tab, LONGEST_TAB));
  const hasRoom = names.reduce((sum, name) => sum + displayWidth(name) + gap, 4 - gap) <= layout.columns;
  const closed = (index: number) => {
    const { pack } = shelves[index];
    if (hasRoom) return names[index];
    return pack?.world ? String(pack.world.number) : layout.columns < 60 ? [...names[index]][0] : names[index];
  };
  return (
    <Box
      flexShrink={0}
      paddingX={1}
      marginTop={layout.rows >= 24 ? 1 : 0}
      columnGap={hasRoom || layout.columns < 72 ? gap : 2}
    >
      {shelves.map(({ pack, tab }, index) => (
        <Pane key={pack?.name ?? tab} id={`${SHELF} ${index}`} flexShrink={0}>
          <Text>{index === pick.shelf ? open(` ${names[index]} `) : closed(index)}</Text>
        </Pane>
      ))}
    </Box>
  );
}

function Row({
  choice,
  index,
  isPicked,
  progress,
}: {
  choice: Choice;
  index: number;
  isPicked: boolean;
  progress: Progress;
}) {
  const best = choice.level && progress.best(choice.level.map);
  const name = `${choice.level ? `${index + 1} ` : ""}${choice.title}`;
  return (
    <Pane id={`${CHOICE} ${index}`} flexShrink={0} height={1}>
      <Box flexGrow={1} flexBasis={0}>
        <Text wrap="truncate-end">{isPicked ? chalk.cyan("▸") + emphasis.inverse.bold(` ${name} `) : `  ${name}`}</Text>
      </Box>
      {choice.level && (
        <Box width={5} flexShrink={0}>
          <Text>{drawBest(best).replace(" ", "") + (best?.helped ? chalk.dim("?") : "")}</Text>
        </Box>
      )}
    </Pane>
  );
}

/** Rows that the rest of the screen and the list's own heading take, in the smallest windows. */
const ROWS_AROUND_LIST = 9;
const NARROWEST_LIST = 26;

const listWidth = ({ sideColumns, columns }: Layout) =>
  sideColumns > 0 ? Math.max(sideColumns, NARROWEST_LIST) : columns;

function List({ shelves, pick, layout, services: { progress }, children }: PickerProps & { children: ReactNode }) {
  const { name, choices } = shelves[pick.shelf];
  const levels = choices().flatMap(({ level }) => level ?? []);
  const room = layout.rows - ROWS_AROUND_LIST;
  const first = windowStart(pick.choice, room, choices().length);
  return (
    <Box
      flexDirection="column"
      width={listWidth(layout)}
      flexShrink={0}
      rowGap={Number(layout.rows >= 20)}
      overflowY="hidden"
    >
      <Box flexShrink={0} paddingLeft={2} paddingTop={Number(layout.rows >= 24)}>
        <Lines lines={[chalk.bold(name), levels.length > 0 ? chalk.dim(describeStars(progress, levels)) : ""]} />
      </Box>
      <Box flexDirection="column" flexShrink={0} rowGap={Number(layout.rows >= 34)}>
        {choices()
          .map((choice, index) => (
            <Row
              key={choice.level?.name ?? choice.title}
              choice={choice}
              index={index}
              isPicked={index === pick.choice}
              progress={progress}
            />
          ))
          .slice(first, first + room)}
      </Box>
      {children}
    </Box>
  );
}

function captionOf({ title, level }: Choice, progress: Progress): string {
  const best = level && progress.best(level.map);
  if (!best) return `${chalk.bold(title)} ${chalk.yellow("Press Enter to play.")}`;
  const marks = [
    describeScore(level.map, best),
    best.shortest && `${SHORTEST_MARK} shortest`,
    best.helped && "? helped",
  ];
  return `${chalk.bold(title)} ${chalk.dim(`Your best: ${marks.filter(Boolean).join(", ")}`)}`;
}

export function Picker(props: PickerProps) {
  const { view, layout, services, shelves, pick } = props;
  const choice = shelves[pick.shelf].choices()[pick.choice];
  const map = choice.preview();
  const caption = captionOf(choice, services.progress);
  const isTall = layout.isWide && layout.rows >= 36;
  const room = { columns: layout.columns - listWidth(layout), rows: layout.rows - (isTall ? 7 : 10) };
  const drawAbout = ({ columns }: Size) => [...wrap(caption, columns), ...wrap(colourCodeIn(choice.about), columns)];
  return (
    <>
      <Tabs {...props} />
      <Box flexGrow={1} flexBasis={0}>
        <List {...props}>{isTall && <Canvas flexGrow={1} marginLeft={2} marginTop={1} draw={drawAbout} />}</List>
        {layout.sideColumns > 0 && (
          <Pane id={PREVIEW} flexGrow={1} flexBasis={0}>
            {map ? <Boards scene={sceneAtStart(map)} room={room} /> : <BoxPreview />}
          </Pane>
        )}
      </Box>
      {!isTall && layout.rows >= 16 && (
        <Canvas height={layout.rows >= 24 ? 3 : 1} flexShrink={0} marginX={1} draw={drawAbout} />
      )}
      <LogPane view={view} rows={2} />
    </>
  );
}
