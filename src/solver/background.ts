import { packagePath } from "../base/package-root.js";
import { Deadline } from "./deadline.js";
import type { Finding } from "./finding.js";
import { type Answer, type Given, JOBS, type JobName } from "./jobs.js";
import type { Search, Watch } from "./search.js";

/** What a worker thread is started with. */
export interface Order<Name extends JobName = JobName> {
  readonly name: Name;
  readonly given: Given<Name>;
  readonly endsAt: number;
  readonly stopFlag: Int32Array;
}

export type News<Name extends JobName = JobName> =
  { readonly progress: Finding } | { readonly bound: number } | { readonly answer: Answer<Name> };

/** How long a search may take to wind up, once it should have stopped, before its last report stands for it. */
const GRACE_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Does a job on a worker thread, so the caller stays responsive and the time limit holds whatever the job does.
 * `bestSoFar` gives what stands for the answer of a job that does not stop in time.
 */
export async function inBackground<Name extends JobName>(
  name: Name,
  given: Given<Name>,
  seconds: number,
  { signal, onProgress, onBound }: Watch = {},
  bestSoFar: () => Answer<Name> = () => "timeout",
): Promise<Answer<Name>> {
  if (JOBS[name].isInstant(given)) return JOBS[name].run(given, Deadline.after(seconds * 1000));
  const { Worker } = await import("node:worker_threads");
  const stopFlag = new Int32Array(new SharedArrayBuffer(4));
  const order: Order<Name> = { name, given, endsAt: Date.now() + seconds * 1000, stopFlag };
  const worker = new Worker(packagePath("dist", "worker.js"), { workerData: order, execArgv: [] });
  const timers: NodeJS.Timeout[] = [];
  let stop = () => {};
  try {
    return await new Promise<Answer<Name>>((resolve, reject) => {
      const giveUpIn = (ms: number) =>
        timers.push(setTimeout(() => resolve(bestSoFar()), Math.min(ms, LONGEST_TIMER_MS)));
      stop = () => {
        Atomics.store(stopFlag, 0, 1);
        giveUpIn(GRACE_MS);
      };
      giveUpIn(seconds * 1000 + GRACE_MS);
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
      worker.on("message", (news: News<Name>) => {
        if ("answer" in news) resolve(news.answer);
        else if ("bound" in news) onBound?.(news.bound);
        else onProgress?.(news.progress);
      });
      worker.on("error", (error) =>
        bestSoFar() !== "timeout" && isOutOfMemory(error) ? resolve(bestSoFar()) : reject(error),
      );
    });
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    void worker.terminate();
  }
}

export const searchInBackground: Search = ({ seconds, ...request }, watch) => {
  let latest: Finding | undefined;
  function onProgress(finding: Finding): void {
    latest = finding;
    watch?.onProgress?.(finding);
  }
  return inBackground("solve", request, seconds, { ...watch, onProgress }, () => latest ?? "timeout");
};

function isOutOfMemory(error: NodeJS.ErrnoException): boolean {
  return error.code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed/i.test(error.message);
}
