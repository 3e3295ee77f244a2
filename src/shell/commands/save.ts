import { refuse } from "../../base/problem.js";
import { counted, listed, unquoted } from "../../base/text.js";
import { say } from "../../coach/message.js";
import { isOpen } from "../../grid/map.js";
import { advance, advanceProgram } from "../advance.js";
import { type Command, prefaced, refuseUsage } from "../command.js";
import { gameInPlay, onMap } from "../session.js";

export const save: Command = {
  name: "save",
  takes: "NAME",
  summary: "keep this game, with its undo history",
  completes: ({ saves }) => saves.names(),
  run({ session, saves }, argument) {
    const game = gameInPlay(session) ?? refuse("no-game", "Nothing to save: no game is in progress.");
    if (isOpen(game.map)) refuse("no-game", "There is no need to save an open puzzle: your program is always kept.");
    const name = unquoted(argument) || refuseUsage(save);
    const note = saves.save(name, { mapName: onMap(session).loaded.name, game });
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
  async run(context, argument) {
    const { saves } = context;
    if (!argument) return { messages: [say("plain", `Saved games: ${listed(saves.names(), "and") || "none"}.`)] };
    const { mapName, game } = saves.open(unquoted(argument));
    const resumed = say("good", `Resumed ${mapName} after ${counted(game.state.steps, "step")}.`);
    return prefaced(
      [resumed],
      await (game.done ? advanceProgram : advance)(context, { loaded: { name: mapName, map: game.map } }, game),
    );
  },
};
