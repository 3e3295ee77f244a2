import { MOST_FILES } from "../base/limits.js";
import { refuse } from "../base/problem.js";
import { withCommas } from "../base/text.js";
/** What has been taken out of a folder or a zip so far, together with the zips inside it. */
export interface Tally {
  files: number;
  bytes: number;
}

export function countFiles(tally: Tally, more: number): void {
  tally.files += more;
  if (tally.files > MOST_FILES) refuse("too-large", `It holds too many files: the limit is ${withCommas(MOST_FILES)}.`);
}
