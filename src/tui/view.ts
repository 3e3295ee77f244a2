import type { State } from "../play/rules.js";
import type { Message } from "../shell/command.js";
import type { Scene } from "../shell/scene.js";
import { type Session, sceneOf } from "../shell/session.js";
import type { Prompt } from "./prompt.js";
import type { Size } from "./terminal/terminal.js";

/** Everything on the screen, as data. */
export interface View {
  readonly size: Size;
  readonly session: Session;
  readonly prompt: Prompt;
  readonly log: Log;
  /** A frame of an animation, shown in place of the session's scene. */
  readonly frame?: Scene;
  readonly page?: { readonly lines: readonly string[]; readonly top: number };
  /** Set while a command keeps the player waiting. */
  readonly busy?: { readonly milliseconds: number; readonly news?: string };
  /** The level that the arrow keys have moved to in the picker. */
  readonly pickedLevel?: number;
  /** Under the mouse: a tile, or a button by its line. */
  readonly hovered?: number | string;
  /** The state in which the player was picked up for a rook move; any move puts it down again. */
  readonly pickedUp?: State;
  readonly boxCursor?: readonly [column: number, row: number];
  /** What Tab could not choose between. */
  readonly suggestions?: readonly string[];
}

export interface Log {
  readonly messages: readonly Message[];
  /** How many of the last messages are the latest reply. */
  readonly fresh: number;
  /** The first line in view, once the player has scrolled. */
  readonly top?: number;
}

export function sceneIn({ frame, session }: View): Scene | undefined {
  return frame ?? sceneOf(session);
}

/** After a game has ended its board stays in view, and a key that is still held must not start another. */
export function canWalk({ session }: View): boolean {
  return session.mode !== "over";
}
