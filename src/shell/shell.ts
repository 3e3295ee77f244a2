import { describeProblem, problemOf } from "../base/problem.js";
import { Guide } from "../solver/guide.js";
import type { Watch } from "../solver/search.js";
import { commandIn, modeOf } from "./modes.js";
import { type Context, type Message, type Reply, refuseUsage, type Services, type Session, say } from "./session.js";

export type Step = (context: Context) => Reply | Promise<Reply>;

export const GREETING: readonly Message[] = [
  say("good", "Welcome to Rollcode! Steer a ball with a program, and try to match the best."),
  say("plain", "Commands: load MAP, check, solve, play, maps, help, quit"),
];

/** The lobby and its games, for either view: a line goes in, and a new session and messages come out. */
export class Shell {
  session: Session = {};
  readonly services: Services;

  constructor(services: Omit<Services, "guide">) {
    this.services = { ...services, guide: new Guide(services.search) };
  }

  execute(line: string, watch?: Watch): Promise<Reply> {
    return this.perform((context) => interpret(context, line), watch);
  }

  /** Takes a step that no typed line stands for. A refusal becomes an error message. */
  perform(step: Step, watch?: Watch): Promise<Reply> {
    return this.insist(step, watch).catch((error) => ({ messages: [say("error", describeProblem(problemOf(error)))] }));
  }

  /** Like `perform`, but a refusal is thrown. */
  async insist(step: Step, watch: Watch = {}): Promise<Reply> {
    const reply = await step({ ...this.services, session: this.session, watch });
    this.session = reply.session ?? this.session;
    return reply;
  }
}

function interpret(context: Context, line: string): Reply | Promise<Reply> {
  if (/^\s*(\/\/[^\r\n]*)?$/.test(line)) return {};
  const { command, argument } = commandIn(context.session, line);
  if (!command) return modeOf(context.session).otherwise(context, line);
  const rest = argument.replace(/(^|\s)\/\/.*/, "").trim();
  if (rest && !command.takes) refuseUsage(command);
  return command.run(context, rest);
}
