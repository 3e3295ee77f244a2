import { refuse } from "../../base/problem.js";
import { counted } from "../../base/text.js";
import { type Game, redo as redoOne, undo as undoOne } from "../../play/game.js";
import { type Command, playing, refuseUsage, type Session, say } from "../session.js";

/** Where in a session a game's history is, and what its steps are called. */
interface History<T> {
  from(session: Session): T | undefined;
  to(session: Session, game: T): Session;
  readonly unit: string;
}

/** `undo [N]` or `redo [N]`, for any game. It goes all the way or not at all. */
export function repeatable<T>(
  name: "undo" | "redo",
  summary: string,
  once: (game: T) => T | undefined,
  { from, to, unit }: History<T>,
): Command {
  return {
    name,
    takes: "[N]",
    summary,
    run({ session }, argument) {
      if (!/^(0*[1-9]\d*)?$/.test(argument)) refuseUsage({ name, takes: "[N], with N a whole number from 1" });
      const wanted = Number(argument || 1);
      let game = from(session) ?? refuse("no-game", `Unable to ${name}: no game is in progress.`);
      for (let done = 0; done < wanted; done++) {
        const left = done === 0 ? "there is nothing" : `there ${done === 1 ? "is" : "are"} only ${counted(done, unit)}`;
        game = once(game) ?? refuse(`cannot-${name}`, `Unable to ${name}: ${left} to ${name}.`);
      }
      return {
        session: to(session, game),
        messages: [say("plain", `${name === "undo" ? "Undid" : "Redid"} ${counted(wanted, unit)}.`)],
      };
    },
  };
}

const moves: History<Game> = {
  // A game that was lost can be taken back into play.
  from: ({ game, finished }) => game ?? (finished?.state.ending === "stranded" ? finished : undefined),
  to: playing,
  unit: "action",
};

export const undo = repeatable("undo", "take back the last action, or N of them", undoOne, moves);
export const redo = repeatable("redo", "do again what undo took back", redoOne, moves);
