import { attempt } from "../../src/base/problem.js";
import { CONCEPTS } from "../../src/generate/concepts.js";
import { DIFFICULTIES } from "../../src/generate/difficulty.js";
import { generatePack } from "../../src/generate/pack.js";
import { generate } from "../../src/index.js";
import { duration, median, report, rollcode, scratchFile, timed } from "./measure.js";

function maps(difficulty, teaches) {
  const runs = Array.from({ length: 100 }, (_, seed) => timed(() => generate({ difficulty, teaches, seed })));
  const times = runs.map(({ ms }) => ms);
  const met = runs.every(({ result }) => result.ok) && median(times) < 100 && Math.max(...times) < 1000;
  report(
    `generate ${difficulty}${teaches ? ` ${teaches}` : ""}, 100 seeds`,
    `median ${duration(median(times))}, slowest ${duration(Math.max(...times))}`,
    "100 ms, 1 s",
    met,
  );
}

function packs(teaches) {
  const runs = Array.from({ length: 5 }, (_, seed) => timed(() => attempt(() => generatePack({ teaches, seed }, 20))));
  const slowest = Math.max(...runs.map(({ ms }) => ms));
  const met = runs.every(({ result }) => result.ok) && slowest < 3000;
  report(`generate 20 ${teaches ?? "plain"} maps, 5 seeds`, `slowest ${duration(slowest)}`, "3 s", met);
}

export function teaching() {
  for (const teaches of [undefined, ...CONCEPTS]) {
    for (const difficulty of DIFFICULTIES) maps(difficulty, teaches);
    packs(teaches);
  }
  const programs = [
    "Loop<3><Right Up>",
    "Right Up Right Up\nRight Up",
    "Function Function with Right Up",
    "Right Rihgt",
  ];
  const files = Array.from({ length: 1000 }, (_, index) =>
    scratchFile(`${index}.txt`, programs[index % programs.length]),
  );
  const { ms, json } = rollcode("grade", "3-1", ...files);
  report("grade 1,000 files", duration(ms), "2 s", ms <= 2000 && json.length === 1000);
}
