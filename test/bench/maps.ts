import { readMap } from "../../src/index.js";
import { slidingPuzzle } from "../support/random-maps.js";
import { duration, report, rollcode, scratchFile, solvableMaps, timed } from "./measure.js";

function solveLarge(what, text, hasTarget) {
  const { ms, megabytes, json } = rollcode("solve", scratchFile("large.txt", text));
  const figure = `${json.steps} steps, ${duration(ms)}, ${Math.round(megabytes)} MB`;
  if (hasTarget) report(what, figure, "5 s, 1 GB", json.proven?.steps === true && ms <= 5000 && megabytes <= 1024);
  else report(what, figure);
}

/** Each makes a file that grows in proportion to `count`. */
const GROWING = {
  "heading lines with a key": (count) => `${"note: more\n".repeat(count)}@-t`,
  "plain heading lines": (count) => `${"Level one\n".repeat(count)}@-t`,
  "comment lines": (count) => `@-\n${"// note\n".repeat(count)}-t`,
  "rows, past the limit": (count) => "@-t\n".repeat(count),
  "words in a tip": (count) => `tip: ${"go left, ".repeat(count)}// note\n@-t`,
  "entries in a legend": (count) => `legend: game=roll ${"wall=X ".repeat(count / 10)}\n@Xt`,
  "spaces after a row": (count) => `#S G#${"     ".repeat(count)}\n#####`,
  "tiles of a sliding puzzle": (count) => slidingPuzzle(Math.round(Math.sqrt(count * 6)), 0.1, 1),
};

export function maps() {
  for (const rocks of [0.02, 0.1, 0.25]) {
    const [{ text }] = solvableMaps(1, (seed) => slidingPuzzle(2688, rocks, seed));
    solveLarge(`solve a sliding puzzle, 2688 × 2688, ${rocks * 100}% rocks`, text, true);
  }
  const [{ text }] = solvableMaps(1, (seed) => slidingPuzzle(3000, 0.1, seed));
  solveLarge("solve a maze with spaces for floor, 3000 × 3000", text.replaceAll("0", "#").replaceAll(".", " "), false);

  for (const [what, make] of Object.entries(GROWING)) {
    // The quickest of several runs is the one least disturbed by other processes.
    const quickest = (file) => Math.min(...Array.from({ length: 5 }, () => timed(() => readMap(file)).ms));
    const [small, large] = [make(150_000), make(1_500_000)].map(quickest);
    const figure = `${duration(large)}, ${(large / small).toFixed(1)} × the time for a tenth`;
    report(`read ${what}`, figure, "12 ×", large / small <= 12);
  }
  for (const what of ["plain heading lines", "heading lines with a key"]) {
    const { ms, json } = rollcode("solve", scratchFile("heading.txt", GROWING[what](1_500_000)), "--time-limit", "1");
    report(`solve --time-limit 1 under 1.5 million ${what}`, duration(ms), "2 s", json.solvable && ms <= 2000);
  }
}
