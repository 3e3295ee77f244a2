import { begin } from "../shell/commands/play.js";
import { lobby, type ViewOptions } from "./lobby.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import type { ExitCode } from "./output.js";

export interface PlayOptions extends ViewOptions, MapOptions {
  readonly function?: string;
}

export function play(name: string, options: PlayOptions): Promise<ExitCode> {
  const loaded = mapArgument(name, options);
  return lobby(options, (context) => begin(context, { loaded }, options.function));
}
