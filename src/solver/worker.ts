import { parentPort, workerData } from "node:worker_threads";
import type { News, Order } from "./background.js";
import { Deadline } from "./deadline.js";
import { JOBS, type JobName } from "./jobs.js";

async function carryOut<Name extends JobName>({ name, given, endsAt, stopFlag }: Order<Name>): Promise<void> {
  const tell = (news: News<Name>) => parentPort?.postMessage(news);
  const deadline = Deadline.after(endsAt - Date.now(), stopFlag);
  const answer = await JOBS[name].run(given, deadline, {
    report: (progress) => tell({ progress }),
    reportBound: (bound) => tell({ bound }),
  });
  tell({ answer });
}

await carryOut(workerData);
