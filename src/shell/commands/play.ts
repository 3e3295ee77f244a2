import { headed } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import type { Action } from "../../language/ast.js";
import { parseFunctionBody } from "../../language/parse.js";
import { formatCommands } from "../../language/print.js";
import { type Game, newGame } from "../../play/game.js";
import { checkMap } from "../../solver/search.js";
import { sceneOfGame } from "../scene.js";
import { type Command, loadedIn, type Reply, type Session, say } from "../session.js";
import { tipOf } from "./maps.js";
import { refuseUnsolvable } from "./solve.js";

export function playing(session: Session, game: Game): Session {
  return { ...session, game, finished: undefined, scene: sceneOfGame(game) };
}

function freshGame(session: Session, functionBody?: readonly Action[]): Game {
  const { map } = loadedIn(session);
  if (!checkMap(map).solvable) refuseUnsolvable(map);
  return newGame(gameOf(map).rules, map, functionBody);
}

/** The game in progress, or else a new one on the loaded map. */
export function gameIn(session: Session): Game {
  return session.game ?? freshGame(session);
}

export function begin(session: Session, functionText = ""): Reply {
  const loaded = loadedIn(session);
  const { colours } = gameOf(loaded.map).rules;
  const body = functionText
    ? headed("Invalid function", () => parseFunctionBody(functionText, { colours }))
    : undefined;
  const messages = [
    say("good", `Playing ${loaded.map.title ?? loaded.name}. Type commands such as Right Down, or hint.`),
    ...tipOf(loaded),
  ];
  if (body) messages.push(say("plain", `Function is ${formatCommands(body)}.`));
  return { session: playing(session, freshGame(session, body)), messages };
}

export const play: Command = {
  name: "play",
  takes: "[ACTIONS]",
  summary: "start a game; the actions define the function",
  run: ({ session }, actions) => begin(session, unquoted(actions)),
};

export const restart: Command = {
  name: "restart",
  aliases: ["retry"],
  summary: "start the map again",
  run: ({ session }) => ({
    session: playing(session, freshGame(session, (session.game ?? session.finished)?.functionBody)),
    messages: [say("plain", "Back at the start."), ...tipOf(loadedIn(session))],
  }),
};

export const leaveGame: Command = {
  name: "quit",
  aliases: ["q", "exit"],
  summary: "leave the game for the lobby",
  run: ({ session }) => ({
    session: { ...session, game: undefined, scene: undefined },
    messages: [say("plain", "Back in the lobby.")],
    ended: "lost",
  }),
};
