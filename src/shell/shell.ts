import { describeProblem, problemOf } from "../base/problem.js";
import { Guide } from "../solver/guide.js";
import { solverOf, type Watch } from "../solver/search.js";
import { Progress } from "../store/progress.js";
import { Saves } from "../store/saves.js";
import { type Reply, type Services, type Step, say } from "./command.js";
import { interpret } from "./modes.js";
import { mapBehind, type Session } from "./session.js";

export const greet: Step = ({ fullScreen }) => ({
  messages: [
    say("good", "Welcome to Rollcode! Steer a ball with a program, and try to match the best."),
    say("plain", `${fullScreen ? "Press Enter" : "Type next"} to play a level of the rolling game.`),
    say("plain", "Commands: levels, next, load MAP, check, solve, play, maps, help, quit"),
    say("plain", "Make your own: generate, edit. More games: rescue, maze, blackbox"),
  ],
});

/** The lobby and its games, for either view: a line goes in, and a new session and messages come out. */
export class Shell {
  session: Session = { mode: "lobby" };
  readonly services: Services;

  /** `home` is the folder for progress and saved games. */
  constructor({ home, ...given }: Omit<Services, "guide" | "progress" | "saves"> & { home: string }) {
    this.services = { ...given, guide: new Guide(given.search), progress: new Progress(home), saves: new Saves(home) };
    this.services.progress.refresh();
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
    // Where it costs nothing, par is there to aim for from the first move.
    const map = mapBehind(this.session)?.loaded.map;
    if (map && this.services.fullScreen && solverOf(map).isInstant(map, "optimum")) await this.services.guide.par(map);
    const notices = this.services.progress.takeNotices().map((text) => say("warning", text));
    return { ...reply, messages: [...(reply.messages ?? []), ...notices] };
  }
}
