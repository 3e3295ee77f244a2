import { refuse } from "../../base/problem.js";
import { counted } from "../../base/text.js";
import { type Game, redo as redoOne, undo as undoOne } from "../../play/game.js";
import { type Command, playing, refuseUsage, say } from "../session.js";

function travel(name: string, past: string, summary: string, once: (game: Game) => Game | undefined): Command {
  return {
    name,
    takes: "[N]",
    summary,
    run({ session }, argument) {
      if (!/^(0*[1-9]\d*)?$/.test(argument)) refuseUsage({ name, takes: "[N], with N a whole number from 1" });
      const wanted = Number(argument || 1);
      // A game that was lost can be taken back into play.
      const lost = session.finished?.state.ending === "stranded" ? session.finished : undefined;
      let game = session.game ?? lost ?? refuse("no-game", `Unable to ${name}: no game is in progress.`);
      for (let done = 0; done < wanted; done++) {
        const left =
          done === 0 ? "there is nothing" : `there ${done === 1 ? "is" : "are"} only ${counted(done, "action")}`;
        game = once(game) ?? refuse(`cannot-${name}`, `Unable to ${name}: ${left} to ${name}.`);
      }
      return { session: playing(session, game), messages: [say("plain", `${past} ${counted(wanted, "action")}.`)] };
    },
  };
}

export const undo = travel("undo", "Undid", "take back the last action, or N of them", undoOne);
export const redo = travel("redo", "Redid", "do again what undo took back", redoOne);
