import { packagePath } from "../base/package-root.js";
import type { Finding, Outcome } from "./finding.js";
import { type Request, type Search, searchHere, solverOf } from "./search.js";

export interface Job {
  readonly request: Request;
  readonly endsAt: number;
  readonly stopFlag: Int32Array;
}

export type News = { readonly progress: Finding } | { readonly outcome: Outcome };

/** How long a search may take to wind up, once it should have stopped, before its last report stands for it. */
const GRACE_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Searches on a worker thread, so the caller stays responsive and the time limit holds whatever the search does. */
export const searchInBackground: Search = async (request, { signal, onProgress } = {}) => {
  if (solverOf(request.map).isInstant(request.map, request.aim)) return searchHere(request);
  const { Worker } = await import("node:worker_threads");
  const stopFlag = new Int32Array(new SharedArrayBuffer(4));
  const job: Job = { request, endsAt: Date.now() + request.seconds * 1000, stopFlag };
  const worker = new Worker(packagePath("dist", "worker.js"), { workerData: job, execArgv: [] });
  const timers: NodeJS.Timeout[] = [];
  let stop = () => {};
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      let latest: Outcome = "timeout";
      const giveUpIn = (ms: number) => timers.push(setTimeout(() => resolve(latest), Math.min(ms, LONGEST_TIMER_MS)));
      stop = () => {
        Atomics.store(stopFlag, 0, 1);
        giveUpIn(GRACE_MS);
      };
      giveUpIn(request.seconds * 1000 + GRACE_MS);
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
      worker.on("message", (news: News) => {
        if ("outcome" in news) return resolve(news.outcome);
        latest = news.progress;
        onProgress?.(news.progress);
      });
      worker.on("error", (error) => (latest !== "timeout" && isOutOfMemory(error) ? resolve(latest) : reject(error)));
    });
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    void worker.terminate();
  }
};

function isOutOfMemory(error: NodeJS.ErrnoException): boolean {
  return error.code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed/i.test(error.message);
}
