import { attempt, headed } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import type { GameMap } from "../../grid/map.js";
import type { Action } from "../../language/ast.js";
import { parseFunctionBody } from "../../language/parse.js";
import { formatCommands } from "../../language/print.js";
import { type Game, newGame } from "../../play/game.js";
import { Deadline } from "../../solver/deadline.js";
import { solverOf } from "../../solver/search.js";
import { locateMap } from "../../store/find-map.js";
import { type NamedMap, readMapFile } from "../../store/map-file.js";
import { presentationOf } from "../games/index.js";
import {
  type Command,
  type Context,
  loadedIn,
  type Message,
  playing,
  type Reply,
  type Session,
  say,
} from "../session.js";
import { tipOf } from "./maps.js";
import { refuseUnsolvable } from "./solve.js";

/** Whether a map is known to be unsolvable. One that is too hard to tell at once may be played. */
export function isHopeless(map: GameMap): boolean {
  return solverOf(map).canWin(map, gameOf(map).rules.start(map), Deadline.after(1000)) === false;
}

function freshGame(session: Session, functionBody?: readonly Action[]): Game {
  const { map } = loadedIn(session);
  if (!session.game && !session.finished && isHopeless(map)) refuseUnsolvable(map);
  return newGame(gameOf(map).rules, map, functionBody);
}

export function introduce(loaded: NamedMap): Message[] {
  return [
    say("good", `Playing ${loaded.map.title ?? loaded.name}. ${presentationOf(loaded.map).howToPlay}`),
    ...tipOf(loaded),
  ];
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
  const messages = introduce(loaded);
  if (body) messages.push(say("plain", `Function is ${formatCommands(body)}.`));
  return { session: playing(session, freshGame(session, body)), messages };
}

export const play: Command = {
  name: "play",
  takes: "[ACTIONS]",
  summary: "start a game; the actions define the function",
  run({ session, folder }, argument) {
    const actions = unquoted(argument);
    // As on the command line, a map's name may follow.
    const path = actions && !attempt(() => parseFunctionBody(actions)).ok && locateMap(actions, folder);
    return path ? begin({ loaded: readMapFile(path) }) : begin(session, actions);
  },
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
    session: { ...session, game: undefined, mazeRun: undefined, box: undefined, scene: undefined },
    messages: [say("plain", "Back in the lobby.")],
    ended: "lost",
  }),
};

/** Shows the game in progress again, after the picker or a route has stood in front of it. */
export function backToGame({ session }: Context): Reply {
  return { session: session.game ? playing(session, session.game) : { ...session, isBoxHidden: false } };
}
