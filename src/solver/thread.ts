import type { Finding } from "./finding.js";
import type { Answer, Given, JobName } from "./jobs.js";
import type { Watch } from "./search.js";

/** What a thread is asked to do. */
export interface Order<Name extends JobName = JobName> {
  readonly name: Name;
  readonly given: Given<Name>;
  readonly endsAt: number;
  /** Raised to end the job early, where threads can share memory. */
  readonly stopFlag?: Int32Array;
}

export type News<Name extends JobName = JobName> =
  { readonly progress: Finding } | { readonly bound: number } | { readonly answer: Answer<Name> };

/** A thread that is at work on an order: one of Node's, or a browser's. */
export interface Thread {
  /** Missing if a busy thread cannot be reached. It is then ended with no time to wind up. */
  askToStop?(): void;
  end(): void;
}

export type StartThread = (
  order: Order,
  onNews: (news: News) => void,
  onError: (error: unknown, isOutOfMemory?: boolean) => void,
) => Promise<Thread>;

/** How long a search may take to wind up, once it should have stopped, before its last report stands for it. */
const GRACE_MS = 500;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Does a job on a thread, so the caller stays responsive and the time limit holds whatever the job does. */
export async function onThread<Name extends JobName>(
  start: StartThread,
  name: Name,
  given: Given<Name>,
  seconds: number,
  { signal, onProgress, onBound }: Watch = {},
): Promise<Answer<Name>> {
  let [resolve, reject] = [(_: Answer<JobName>) => {}, (_: unknown) => {}];
  const answer = new Promise<Answer<JobName>>((...settlers) => ([resolve, reject] = settlers));
  // Only a search for a program reports on its way, and what it reports is an answer too.
  let bestSoFar: Finding | "timeout" = "timeout";
  function hear(news: News): void {
    if ("answer" in news) resolve(news.answer);
    else if ("bound" in news) onBound?.(news.bound);
    else {
      bestSoFar = news.progress;
      onProgress?.(news.progress);
    }
  }
  const thread = await start({ name, given, endsAt: Date.now() + seconds * 1000 }, hear, (error, isOutOfMemory) =>
    isOutOfMemory && bestSoFar !== "timeout" ? resolve(bestSoFar) : reject(error),
  );
  const giveUpIn = (ms: number) => setTimeout(() => resolve(bestSoFar), Math.min(ms, LONGEST_TIMER_MS));
  const timers = [giveUpIn(seconds * 1000 + GRACE_MS)];
  function stop(): void {
    thread.askToStop?.();
    timers.push(giveUpIn(thread.askToStop ? GRACE_MS : 0));
  }
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    return (await answer) as Answer<Name>;
  } finally {
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    thread.end();
  }
}
