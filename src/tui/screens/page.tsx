import chalk from "chalk";
import { Box } from "ink";
import { Lines } from "../components/lines.js";
import { clamp } from "../layout.js";
import { wrap } from "../log.js";
import { keyOf } from "../terminal/keys.js";
import type { View } from "../view.js";
import type { Screen, ScreenProps } from "./screen.js";

function pageOf({ view, layout }: ScreenProps) {
  const lines = (view.page?.lines ?? []).flatMap((line) =>
    wrap(/^\S/.test(line) ? chalk.bold(line) : line, layout.columns - 2),
  );
  const lastTop = Math.max(0, lines.length - layout.stageRows);
  return { lines, lastTop, top: clamp(view.page?.top ?? 0, 0, lastTop) };
}

/** There is no prompt there for other keys to go to, so any of them closes the page. */
const isOverEditor = ({ session }: View) => session.mode === "edit";

/** Help and other long text, in place of the board. */
export const pageScreen: Screen = {
  stage(props) {
    const { lines, top } = pageOf(props);
    return (
      <Box paddingX={1}>
        <Lines lines={lines.slice(top)} rows={props.layout.stageRows} />
      </Box>
    );
  },
  wantedRows: (view) => view.page?.lines.length ?? 0,
  fewestLogRows: 2,
  title: () => "",
  inPlaceOfPrompt: (view) => (isOverEditor(view) ? "" : undefined),
  caption(props) {
    const { lastTop, top } = pageOf(props);
    return top < lastTop ? chalk.yellow(`↓ ${lastTop - top} more`) : "";
  },
  keys: () => [
    ["↑↓ PgUp PgDn", "scroll"],
    ["Esc", "close"],
  ],
  handle(input, props, { update }) {
    const { view, layout } = props;
    const key = keyOf(input);
    if (!view.page) return false;
    const { top, lastTop } = pageOf(props);
    const step = { up: -1, down: 1, pageup: -layout.stageRows, pagedown: layout.stageRows }[key];
    if (step) update({ page: { ...view.page, top: clamp(top + step, 0, lastTop) } });
    else if (key === "escape" || key === "enter" || isOverEditor(view)) update({ page: undefined });
    else return false;
    return true;
  },
};
