import { refuse } from "../../base/problem.js";
import { counted, listed, unquoted } from "../../base/text.js";
import { type Command, loadedIn, playing, refuseUsage, say } from "../session.js";

export const save: Command = {
  name: "save",
  takes: "NAME",
  summary: "keep this game, with its undo history",
  completes: ({ saves }) => saves.names(),
  run({ session, saves }, argument) {
    const game = session.game ?? refuse("no-game", "Nothing to save: no game is in progress.");
    const name = unquoted(argument) || refuseUsage(save);
    const note = saves.save(name, { mapName: loadedIn(session).name, game });
    return {
      messages: [
        ...(note ? [say("warning", note)] : []),
        say("good", `Saved. Type resume ${name} to come back to it.`),
      ],
    };
  },
};

export const resume: Command = {
  name: "resume",
  takes: "[NAME]",
  summary: "go on with a saved game, or list them",
  completes: ({ saves }) => saves.names(),
  run({ saves }, argument) {
    if (!argument) return { messages: [say("plain", `Saved games: ${listed(saves.names(), "and") || "none"}.`)] };
    const { mapName, game } = saves.open(unquoted(argument));
    return {
      session: playing({ loaded: { name: mapName, map: game.map } }, game),
      messages: [say("good", `Resumed ${mapName} after ${counted(game.state.steps, "step")}.`)],
    };
  },
};
