import { dailyPuzzle } from "../shell/commands/generate.js";
import { showPack } from "../shell/commands/pack.js";
import { begin } from "../shell/commands/play.js";
import { loadPack, namesPack } from "../store/packs.js";
import { lobby, type ViewOptions } from "./lobby.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import type { ExitCode } from "./output.js";
import { refuseMapOptions } from "./pack-argument.js";

export interface PlayOptions extends ViewOptions, MapOptions {
  readonly function?: string;
}

export async function play(name: string, options: PlayOptions): Promise<ExitCode> {
  if (namesPack(name, process.cwd())) {
    refuseMapOptions(options);
    const pack = await loadPack(name, process.cwd());
    return lobby(options, (context) => showPack(context, pack));
  }
  const loaded = mapArgument(name, options);
  return lobby(options, (context) => begin(context, { loaded }, options.function));
}

export function daily(date: string | undefined, options: ViewOptions): Promise<ExitCode> {
  const loaded = dailyPuzzle(date);
  return lobby(options, (context) => begin(context, { loaded }));
}
