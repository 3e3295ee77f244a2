import type { ReactNode } from "react";
import type { Services, Step } from "../../shell/command.js";
import type { Layout } from "../layout.js";
import type { Input } from "../terminal/keys.js";
import type { View } from "../view.js";

export interface ScreenProps {
  readonly view: View;
  readonly layout: Layout;
  readonly services: Services;
}

export type KeyHelp = readonly [key: string, meaning: string];

/** What a screen may do about an input. */
export interface Controls {
  /** Runs a line as if it were typed, but leaves it out of the log and the history. */
  submit(line: string): void;
  perform(step: Step): void;
  update(changes: Partial<View>): void;
}

/** What fills the stage, and what keys mean there. Each is made afresh for the session that it shows. */
export interface Screen {
  stage(props: ScreenProps): ReactNode;
  wantedRows(view: View): number;
  title(view: View): string;
  /** The line under the stage. */
  caption?(props: ScreenProps): string;
  /** For a screen that takes every key itself: what stands where the prompt would. */
  inPlaceOfPrompt?(view: View): string | undefined;
  /** Keys and what they do, for the bottom line. */
  keys(view: View): readonly KeyHelp[];
  readonly usesMouse?: boolean;
  readonly hasSound?: boolean;
  /** For a screen that would rather have the rows for its stage. */
  readonly fewestLogRows?: number;
  /** Gets the mouse and shortcuts, and other keys while the prompt is empty. Returns whether it has used the input. */
  handle?(input: Input, props: ScreenProps, controls: Controls): boolean;
}
