import chalk from "chalk";
import { Box, Text } from "ink";
import { useSyncExternalStore } from "react";
import { modeOf } from "../shell/modes.js";
import { plainStatus } from "../shell/plain-board.js";
import { mapBehind } from "../shell/session.js";
import { Lines } from "./components/lines.js";
import { PromptLine } from "./components/prompt-line.js";
import type { Controller } from "./controller.js";
import { PALETTE } from "./draw/theme.js";
import { SMALLEST } from "./layout.js";
import { logWindow } from "./log.js";
import { layoutFor, screenOf } from "./screens/index.js";
import { sceneIn, type View } from "./view.js";

const SPINNER = "◐◓◑◒";

function busyLine({ milliseconds, news }: NonNullable<View["busy"]>): string {
  const spinner = SPINNER[Math.floor(milliseconds / 150) % SPINNER.length];
  return chalk.yellow(`${spinner} Solving ${(milliseconds / 1000).toFixed(1)} s${news ? `: ${news}` : ""}`);
}

function keysLine(view: View, moreInLog: boolean): string {
  if (view.suggestions) return chalk.cyan(view.suggestions.slice(0, 40).join("  "));
  const usual = view.frame ? [["any key", "skips ahead"]] : screenOf(view).keys(view);
  const keys = view.busy ? [["Esc", "stops with the best so far"]] : usual;
  const listed = keys.map(([key, meaning]) => (meaning ? `${key} ${chalk.dim(meaning)}` : key));
  return [...(moreInLog ? [chalk.yellow("PgDn more")] : []), ...listed].join(chalk.dim(" · "));
}

export function App({ controller }: { controller: Controller }) {
  const view = useSyncExternalStore(controller.subscribe, () => controller.view);
  const { size, session, busy } = view;
  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows) {
    return <Text>{`Rollcode needs ${SMALLEST.columns} × ${SMALLEST.rows}. Make the window larger.`}</Text>;
  }
  const screen = screenOf(view);
  const layout = layoutFor(view);
  const props = { view, layout, services: controller.services };
  const log = logWindow(view.log, layout);
  const question = screen.inPlaceOfPrompt?.(view);
  const scene = sceneIn(view);
  const title =
    layout.panelColumns === 0 && scene
      ? plainStatus(scene, mapBehind(session)?.series)
      : chalk.bold(screen.title(view));
  return (
    <Box flexDirection="column" width={size.columns}>
      <Lines lines={[`${chalk.bgHex(PALETTE.playerGround).hex(PALETTE.player).bold(" ● Rollcode ")} ${title}`]} />
      <Box height={layout.stageRows} flexShrink={0}>
        {screen.stage(props)}
      </Box>
      <Box paddingLeft={1} flexDirection="column">
        <Lines lines={[busy ? busyLine(busy) : (screen.caption?.(props) ?? "")]} />
        <Lines lines={log.lines} rows={layout.logRows} />
      </Box>
      {question !== undefined ? (
        <Lines lines={[` ${question}`]} />
      ) : (
        <PromptLine view={view} label={modeOf(session).name} />
      )}
      <Lines lines={[` ${keysLine(view, log.more)}`]} />
    </Box>
  );
}
