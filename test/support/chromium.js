import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser that CHROMIUM names, or else one on the PATH. */
export function chromiumPath() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM || candidates.find((path) => existsSync(path));
}

export function launchChromium() {
  if (!chromiumPath()) throw new Error("There is no Chromium on the PATH, and CHROMIUM names none.");
  return chromium.launch({ executablePath: chromiumPath(), args: ["--disable-quic"] });
}
