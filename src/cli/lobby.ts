import { GREETING, Shell, type Step } from "../shell/shell.js";
import { searchInBackground } from "../solver/background.js";
import { runLineMode } from "./line-mode.js";
import { EXIT, type ExitCode } from "./output.js";

export interface ViewOptions {
  readonly plain?: boolean;
}

export function wantsFullScreen({ plain }: ViewOptions): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Opens the lobby in the view that fits. With `game` that game is begun; piped input then ends with it. */
export async function lobby(options: ViewOptions, game?: Step): Promise<ExitCode> {
  const shell = new Shell({ search: searchInBackground, folder: process.cwd() });
  const opening = game ? await shell.insist(game) : { messages: GREETING };
  if (!wantsFullScreen(options)) return runLineMode(shell, opening, Boolean(game) && !process.stdin.isTTY);
  const { runFullScreen } = await import("../tui/start.js");
  await runFullScreen(shell, opening);
  return EXIT.done;
}
