import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { check, readMap } from "../../src/index.js";
import { removeFolder } from "../support/remove-folder.js";

export const scratch = mkdtempSync(join(tmpdir(), "rollcode-bench-"));
process.on("exit", () => removeFolder(scratch));

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const reportsMemory = scratchFile(
  "memory.cjs",
  'if (require("worker_threads").isMainThread) process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
);

export function timed(work) {
  const began = performance.now();
  const result = work();
  return { ms: performance.now() - began, result };
}

export async function timedAsync(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

function nodeWith(input, words) {
  const env = { ...process.env, ROLLCODE_HOME: scratch };
  const { ms, result } = timed(() =>
    spawnSync(process.execPath, words, {
      env,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
    }),
  );
  return { ms, stdout: result.stdout, megabytes: Number(result.output[3]) / 1024 };
}

export const node = (...words) => nodeWith("", words);

export const MAIN = resolve("dist/main.js");
export const ROLLCODE = `"${process.execPath}" "${MAIN}"`;

/** The whole process in line mode: its time and its peak memory. */
export const piped = (input, ...words) => nodeWith(input, ["--require", reportsMemory, MAIN, ...words]);

/** The whole process: its time, its peak memory and its JSON. */
export function rollcode(...words) {
  const result = node("--require", reportsMemory, MAIN, ...words, "--json");
  return { ...result, json: JSON.parse(result.stdout) };
}

/** The first `count` solvable maps that `make` gives for the seeds from BENCH_SEED on. */
export function solvableMaps(count, make) {
  const maps = [];
  for (let seed = Number(process.env.BENCH_SEED ?? 1); maps.length < count; seed++) {
    const text = make(seed);
    if (check(readMap(text).value).value.solvable) maps.push({ seed, text });
  }
  return maps;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const duration = (ms) => (ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toPrecision(ms < 100 ? 2 : 3)} ms`);

/** One line of the report. `met` is undefined for a figure that has no target. */
export function report(what, figure, target = "", met = undefined) {
  if (met === false) process.exitCode = 1;
  console.log(
    `${met === undefined ? "    " : met ? "ok  " : "MISS"} ${what}: ${figure}${target && ` [target: ${target}]`}`,
  );
}
