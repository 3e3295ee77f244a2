import { type Message, say } from "../../coach/message.js";
import type { NamedMap } from "../../course/pack.js";
import type { Scene } from "../../scene/scene.js";
import type { Command } from "../command.js";

/** What the shell shows and understands for one grid game, beyond what they all share. */
export interface Presentation {
  /** The lobby's command that starts this game, if it has one of its own. */
  readonly launch?: Command;
  /** The line under the board. */
  status(scene: Scene): string;
  readonly howToPlay: string;
  /** What follows "You win!". */
  readonly won?: string;
  /** The start of the help page. */
  readonly rules: readonly string[];
  /** Commands that would only be refused, and so are left out of the help page. */
  readonly unlisted?: readonly string[];
  /** Commands that are offered while one of this game's maps is loaded. */
  readonly commands: readonly Command[];
}

export function tipOf({ map }: NamedMap): Message[] {
  return map.tip ? [say("intro", `Tip: ${map.tip}`)] : [];
}

export function introduce(loaded: NamedMap, { howToPlay }: Presentation): Message[] {
  return [say("good", `Playing ${loaded.map.title ?? loaded.name}. ${howToPlay}`), ...tipOf(loaded)];
}
