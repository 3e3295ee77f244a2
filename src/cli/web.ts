import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { refuse } from "../base/problem.js";
import { printable, quoted, slugOf } from "../base/text.js";
import type { Pack } from "../course/pack.js";
import { whyNotOnPage } from "../course/page-data.js";
import { campaign } from "../store/campaign.js";
import { homeFolder } from "../store/home.js";
import { writePage } from "../store/output-file.js";
import { pageWith } from "../store/page.js";
import { STANDARD_INPUT } from "../store/read-file.js";
import type { LegendOption } from "./map-argument.js";
import type { ExitCode, JsonOption } from "./output.js";
import { EXIT, present, warn } from "./output.js";
import { packArgument } from "./pack-argument.js";

export interface WebOptions extends JsonOption, LegendOption {
  readonly out?: string;
}

async function playablePack(name: string, options: WebOptions): Promise<Pack> {
  const pack = await packArgument(name, options);
  const levels = pack.levels.filter((level) => {
    const cause = whyNotOnPage(level.map);
    if (cause) warn(`Left out ${quoted(level.name)}. ${cause}`);
    return !cause;
  });
  return levels.length > 0
    ? { ...pack, levels }
    : refuse("invalid-pack", `${quoted(pack.name)} has no puzzle that the page can play.`);
}

/** Where there is no browser to open, the player still has the path. */
async function openInBrowser(file: string): Promise<void> {
  const { default: open } = await import("open");
  await open(pathToFileURL(file).href).then(
    (opener) => opener.on("error", () => {}),
    () => {},
  );
}

export async function web(name: string | undefined, options: WebOptions): Promise<ExitCode> {
  const pack = name === undefined ? undefined : await playablePack(name, options);
  const html = pageWith(pack ? [pack] : campaign());
  if (options.out === STANDARD_INPUT) {
    present(options, { html }, () => [html.trimEnd()]);
    return EXIT.done;
  }
  const file = options.out || join(homeFolder(), "pages", `${slugOf(`rollcode ${pack?.name ?? ""}`)}.html`);
  writePage(file, html);
  const advice = options.out
    ? "It is the whole game: open it in a browser, mail it, or put it on a website."
    : "If your browser does not open it, open it yourself.";
  present(options, { file }, () => [`Wrote ${printable(file)}`, advice]);
  if (!options.out) await openInBrowser(file);
  return EXIT.done;
}
