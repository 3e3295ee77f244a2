import { corridors, extremeMaps, openRoom } from "../support/random-maps.js";
import { duration, median, report, solvableMaps } from "./measure.js";
import { inTime, solveText } from "./solver.js";

const isProven = ({ json: { proven } }) => proven.bonuses && proven.size && proven.steps;
const allWithin = (limit) => (results) => results.every((result) => isProven(result) && result.ms <= limit);
const most = (results) => results.filter(isProven).length * 2 > results.length;

const CASES = [
  { width: 29, height: 13, bonuses: 5, each: 10, words: "all proven in 1 s", met: allWithin(1000) },
  { width: 51, height: 51, bonuses: 8, each: 10, words: "all proven in 2 s", met: allWithin(2000) },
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

function measure(what, texts, words = "a win, 11 s, 1 GB", met = (_) => true) {
  const results = texts.map((text) => solveText(text, "--shortest"));
  report(what, describe(results), words, met(results) && results.every((result) => result.wins && inTime(result)));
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
