import { Random } from "../../src/base/random.js";
import { maze } from "../../src/index.js";
import { duration, MAIN, node, report, rollcode, scratchFile } from "./measure.js";

function station(seed, energy) {
  const tiles = [...maze({ width: 41, height: 41, style: "open", seed }).value.replace("S", "R").replace("G", "E")];
  const floor = [...tiles.keys()].filter((index) => tiles[index] === ".");
  for (const index of new Random(seed).shuffle(floor).slice(0, 12)) tiles[index] = "C";
  return `energy: ${energy}\n${tiles.join("")}`;
}

export function walking() {
  const runs = [150, 250, 5000].flatMap((energy) =>
    [1, 2, 3].map((seed) => rollcode("solve", scratchFile("station.txt", station(seed, energy)))),
  );
  const slowest = Math.max(...runs.map(({ ms }) => ms));
  const proven = runs.filter(({ json }) => json.proven?.steps).length;
  report(
    "Rescue 41 × 41, 12 cells",
    `${proven} of ${runs.length} proven, slowest ${duration(slowest)}`,
    "1 s",
    proven === runs.length && slowest <= 1000,
  );

  for (const style of ["dfs", "open"]) {
    const printed = node(MAIN, "maze", "--print", "--width", "999", "--height", "999", "--style", style, "--seed", "1");
    const solved = rollcode("solve", scratchFile("maze.txt", printed.stdout));
    const ms = printed.ms + solved.ms;
    report(
      `Maze 999 × 999, ${style}, printed and solved`,
      `${duration(ms)} for ${solved.json.steps} steps`,
      "2 s",
      ms <= 2000,
    );
  }
}
