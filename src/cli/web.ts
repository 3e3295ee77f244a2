import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { refuse } from "../base/problem.js";
import { quoted, slugOf } from "../base/text.js";
import type { Pack } from "../course/pack.js";
import { whyNotOnPage } from "../course/page-data.js";
import { campaign } from "../store/campaign.js";
import { homeFolder } from "../store/home.js";
import { pageWith } from "../store/page.js";
import type { LegendOption } from "./map-argument.js";
import { EXIT, type ExitCode, warn } from "./output.js";
import { packArgument } from "./pack-argument.js";
import { type PageOptions, presentPage } from "./page-output.js";

export type WebOptions = PageOptions & LegendOption;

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
  const out = options.out || join(homeFolder(), "pages", `${slugOf(`rollcode ${pack?.name ?? ""}`)}.html`);
  const advice = options.out
    ? "It is the whole game: open it in a browser, mail it, or put it on a website."
    : "If your browser does not open it, open it yourself.";
  presentPage({ ...options, out }, html, advice);
  if (!options.out) await openInBrowser(out);
  return EXIT.done;
}
