import { parentPort, workerData } from "node:worker_threads";
import type { Job, News } from "./background.js";
import { searchHere } from "./search.js";

const { request, endsAt, stopFlag } = workerData as Job;
const tell = (news: News) => parentPort?.postMessage(news);

const seconds = (endsAt - Date.now()) / 1000;
tell({
  outcome: await searchHere({ ...request, seconds }, { onProgress: (progress) => tell({ progress }) }, stopFlag),
});
