import { readMap, run } from "../../src/index.js";
import { corridors, extremeMaps, openRoom } from "../support/random-maps.js";
import { duration, median, report, rollcode, scratchFile, solvableMaps } from "./measure.js";

const isProven = ({ json: { proven } }) => proven.bonuses && proven.size && proven.steps;
const allQuickly = (results) => results.every((result) => isProven(result) && result.ms <= 2000);
const most = (results) => results.filter(isProven).length * 2 > results.length;

const CASES = [
  { width: 51, height: 51, bonuses: 8, each: 10, words: "all proven in 2 s", met: allQuickly },
  { width: 51, height: 51, bonuses: 12, each: 10, words: "most proven in 10 s", met: most },
  { width: 51, height: 51, bonuses: 16, each: 3 },
  { width: 101, height: 101, bonuses: 12, each: 2 },
  { width: 51, height: 51, bonuses: 30, each: 1 },
];

function describe(results) {
  const times = results.map(({ ms }) => ms);
  const gap = Math.max(...results.map(({ json }) => json.size / json.sizeAtLeast - 1));
  return [
    `${results.filter(isProven).length} of ${results.length} proven`,
    `widest gap ${(100 * gap).toFixed(1)}%`,
    `median ${duration(median(times))}`,
    `slowest ${duration(Math.max(...times))}`,
    `${Math.round(Math.max(...results.map(({ megabytes }) => megabytes)))} MB`,
  ].join(", ");
}

/** `isSound` says that the program wins as claimed, within the time limit and the memory. */
function solveShortest(text) {
  const result = rollcode("solve", scratchFile("map.txt", text), "--shortest");
  const { outcome, bonuses, size } = run(readMap(text).value, result.json.program).value;
  const wins = outcome === "won" && bonuses === result.json.bonuses && size === result.json.size;
  return { ...result, isSound: wins && result.ms <= 11_000 && result.megabytes < 1024 };
}

function measure(what, texts, words = "a win, 11 s, 1 GB", met = (_) => true) {
  const results = texts.map(solveShortest);
  report(what, describe(results), words, met(results) && results.every(({ isSound }) => isSound));
}

export function shortest() {
  for (const { width, height, bonuses, each, words, met } of CASES) {
    const maps = [openRoom, corridors].flatMap((kind) =>
      solvableMaps(each, (seed) => kind(width, height, bonuses, seed)),
    );
    measure(
      `${width} × ${height}, ${bonuses} bonuses`,
      maps.map(({ text }) => text),
      words,
      met,
    );
  }
  // A map of this side can have nearly as many stops as the search will take on.
  measure("270 × 270, extreme", Object.values(extremeMaps(270)));
}
