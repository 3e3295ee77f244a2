import { parentPort, workerData } from "node:worker_threads";
import { carryOut } from "./carry-out.js";

await carryOut(workerData, (news) => parentPort?.postMessage(news));
