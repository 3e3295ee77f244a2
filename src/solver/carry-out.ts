import { Deadline } from "./deadline.js";
import { JOBS, type JobName } from "./jobs.js";
import type { News, Order } from "./thread.js";
/** The other end of `onThread`: what the thread itself does. */
export async function carryOut<Name extends JobName>(
  { name, given, endsAt, stopFlag }: Order<Name>,
  tell: (news: News<Name>) => void,
): Promise<void> {
  const deadline = Deadline.after(endsAt - Date.now(), stopFlag);
  const answer = await JOBS[name].run(given, deadline, {
    report: (progress) => tell({ progress }),
    reportBound: (bound) => tell({ bound }),
  });
  tell({ answer });
}
