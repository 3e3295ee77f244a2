import { generate } from "../../src/index.js";
import { duration, median, report, rollcode, scratchFile, timed } from "./measure.js";

export function teaching() {
  for (const difficulty of ["easy", "medium", "hard"]) {
    const runs = Array.from({ length: 100 }, (_, seed) => timed(() => generate({ difficulty, seed })));
    const times = runs.map(({ ms }) => ms);
    const met = runs.every(({ result }) => result.ok) && median(times) < 100 && Math.max(...times) < 1000;
    report(
      `generate ${difficulty}, 100 seeds`,
      `median ${duration(median(times))}, slowest ${duration(Math.max(...times))}`,
      "100 ms, 1 s",
      met,
    );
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
