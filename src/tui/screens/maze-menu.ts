import chalk from "chalk";
import { PANEL_PADDING } from "../components/panel.js";
import { emphasis } from "../draw/theme.js";
import { type Layout, STAGE_TOP } from "../layout.js";

/** A framed button, placed within the menu. Pressing it sends its line. */
export interface Button {
  readonly label: string;
  readonly line: string;
  readonly x: number;
  readonly y: number;
}

const BUTTON_ROWS = 3;
/** The panel's lines above the menu. */
const MENU_TOP = 3;

/** The arrows are laid out as on a keyboard. */
export function buttonsFor(muted: boolean): Button[] {
  return [
    { label: " ↑ ", line: "Up", x: 6, y: 0 },
    { label: " ← ", line: "Left", x: 1, y: 3 },
    { label: " ↓ ", line: "Down", x: 6, y: 3 },
    { label: " → ", line: "Right", x: 11, y: 3 },
    { label: "Reset", line: "reset", x: 1, y: 6 },
    { label: muted ? "Unmute" : " Mute ", line: "mute", x: 8, y: 6 },
  ];
}

export function buttonUnder(
  buttons: readonly Button[],
  layout: Layout,
  pointer: { x: number; y: number },
): Button | undefined {
  const column = pointer.x - layout.stageColumns - PANEL_PADDING;
  const row = pointer.y - STAGE_TOP - MENU_TOP;
  if (layout.panelColumns === 0 || row + MENU_TOP >= layout.stageRows) return undefined;
  return buttons.find(
    ({ label, x, y }) => column >= x && column < x + label.length + 2 && row >= y && row < y + BUTTON_ROWS,
  );
}

export function drawMenu(buttons: readonly Button[], hovered?: string): string[] {
  const rows: { text: string; width: number }[] = [];
  for (const { label, line, x, y } of buttons) {
    const frame = line === hovered ? chalk.cyan.bold : chalk.dim;
    const edge = "─".repeat(label.length);
    const face = line === hovered ? emphasis.inverse(label) : chalk.bold(label);
    [frame(`╭${edge}╮`), frame("│") + face + frame("│"), frame(`╰${edge}╯`)].forEach((part, offset) => {
      const { text, width } = rows[y + offset] ?? { text: "", width: 0 };
      rows[y + offset] = { text: text + " ".repeat(x - width) + part, width: x + label.length + 2 };
    });
  }
  return rows.map(({ text }) => text);
}
