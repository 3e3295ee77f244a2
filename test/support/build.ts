import { execFileSync } from "node:child_process";

/** The end-to-end tests run the executable, so it has to match the source. */
export default function build() {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
