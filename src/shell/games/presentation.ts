import type { Scene } from "../scene.js";
import type { Command } from "../session.js";

/** What the shell shows and understands for one grid game, beyond what they all share. */
export interface Presentation {
  /** The line under the board. */
  status(scene: Scene): string;
  readonly howToPlay: string;
  /** What follows "You win!". */
  readonly won?: string;
  /** The start of the help page. */
  readonly rules: readonly string[];
  readonly commands: readonly Command[];
}
