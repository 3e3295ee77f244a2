import { carryOut } from "../solver/carry-out.js";
import type { Order } from "../solver/thread.js";

addEventListener("message", ({ data }: MessageEvent<Order>) =>
  carryOut(data, (news) => postMessage(news)).catch(reportError),
);
