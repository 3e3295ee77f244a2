import { packagePath } from "../base/package-root.js";
import { Deadline } from "./deadline.js";
import { type Answer, type Given, JOBS, type JobName } from "./jobs.js";
import type { Search, Watch } from "./search.js";
import { onThread, type StartThread } from "./thread.js";

const startThread: StartThread = async (order, onNews, onError) => {
  const { Worker } = await import("node:worker_threads");
  const stopFlag = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(packagePath("dist", "worker.js"), { workerData: { ...order, stopFlag }, execArgv: [] });
  worker.on("message", onNews);
  worker.on("error", (error) => onError(error, isOutOfMemory(error)));
  return { askToStop: () => Atomics.store(stopFlag, 0, 1), end: () => void worker.terminate() };
};

function isOutOfMemory(error: NodeJS.ErrnoException): boolean {
  return error.code === "ERR_WORKER_OUT_OF_MEMORY" || /allocation failed/i.test(error.message);
}

/** Does a job on one of Node's worker threads, unless it is sure to be done before one could start. */
export async function inBackground<Name extends JobName>(
  name: Name,
  given: Given<Name>,
  seconds: number,
  watch?: Watch,
): Promise<Answer<Name>> {
  if (JOBS[name].isInstant(given)) return JOBS[name].run(given, Deadline.after(seconds * 1000));
  return onThread(startThread, name, given, seconds, watch);
}

export const searchInBackground: Search = ({ seconds, ...request }, watch) =>
  inBackground("solve", request, seconds, watch);
