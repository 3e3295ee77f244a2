import { once } from "../base/once.js";
import type { Search } from "../solver/search.js";
import { type News, onThread, type StartThread } from "../solver/thread.js";

const scriptAddress = once(() => URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" })));

/** A worker that has answered is kept, as its code is warm by then. */
let idle: Worker | undefined;

const startThread: StartThread = async (order, onNews, onError) => {
  const worker = idle ?? new Worker(scriptAddress());
  idle = undefined;
  let hasAnswered = false;
  worker.onmessage = ({ data }: MessageEvent<News>) => {
    hasAnswered = "answer" in data;
    onNews(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onError(event);
  };
  worker.postMessage(order);
  return {
    end() {
      if (hasAnswered && !idle) idle = worker;
      else worker.terminate();
    },
  };
};

/** Searching in place holds the page still, so it gets very little time. */
const SECONDS_IN_PLACE = 1;

/** Searches on a worker or, in a browser that allows none, in place. */
export const searchOnWorker: Search = ({ seconds, ...request }, watch) =>
  onThread(startThread, "solve", request, seconds, watch).catch(async () => {
    const { searchHere } = await import("../solver/search.js");
    return searchHere({ ...request, seconds: Math.min(seconds, SECONDS_IN_PLACE) }, watch);
  });
