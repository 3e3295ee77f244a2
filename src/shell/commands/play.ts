import { attempt, headed, refuse } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { lessonAtStart } from "../../coach/lessons.js";
import { say } from "../../coach/message.js";
import { gameOf } from "../../games/index.js";
import { isOpen } from "../../grid/map.js";
import type { Action } from "../../language/ast.js";
import { parseFunctionBody } from "../../language/parse.js";
import { formatCommands } from "../../language/print.js";
import { type Game, newGame } from "../../play/game.js";
import { locateMap } from "../../store/find-map.js";
import { readMapFile } from "../../store/map-file.js";
import { loadPack, namesPack } from "../../store/packs.js";
import type { Command, Context, Reply, Step } from "../command.js";
import { presentationOf } from "../games/index.js";
import { introduce, tipOf } from "../games/presentation.js";
import { isHopeless, refuseUnsolvable } from "../hopeless.js";
import { gameInPlay, mapBehind, onMap, restored, showingGame, type Table, viewing } from "../session.js";
import { showPack } from "./pack.js";

/** A map that has had a game already is not looked at again. */
export async function freshGame({ watch }: Context, table: Table, functionBody?: readonly Action[]): Promise<Game> {
  const { map } = table.loaded;
  if (!("game" in table) && !isOpen(map) && (await isHopeless(map, watch))) refuseUnsolvable(map);
  return newGame(gameOf(map).rules, map, functionBody);
}

/** The game in progress, or else a new one on the loaded map. */
export async function gameToPlay(context: Context): Promise<Game> {
  return gameInPlay(context.session) ?? freshGame(context, onMap(context.session));
}

export async function begin(context: Context, table: Table, functionText = ""): Promise<Reply> {
  const { loaded } = table;
  const { colours } = gameOf(loaded.map).rules;
  if (functionText && isOpen(loaded.map))
    refuse("usage", "In an open puzzle, functions are part of the program, after with.");
  const body = functionText
    ? headed("Invalid function", () => parseFunctionBody(functionText, { colours }))
    : undefined;
  const messages = introduce(loaded, presentationOf(loaded.map));
  const lesson = lessonAtStart(context, loaded.map);
  if (lesson) messages.push(say("quiet", lesson));
  if (body) messages.push(say("plain", `Function is ${formatCommands(body)}.`));
  return { session: showingGame(table, await freshGame(context, table, body)), messages };
}

export const play: Command = {
  name: "play",
  takes: "[ACTIONS]",
  summary: "start a game; the actions define the function",
  async run(context, argument) {
    const actions = unquoted(argument);
    // As on the command line, the name of a map or a pack may follow.
    const mayBeName = actions && !attempt(() => parseFunctionBody(actions)).ok;
    if (mayBeName && namesPack(actions, context.folder))
      return showPack(context, await loadPack(actions, context.folder));
    const path = mayBeName && locateMap(actions, context.folder);
    return path ? begin(context, { loaded: readMapFile(path) }) : begin(context, onMap(context.session), actions);
  },
};

export const restart: Command = {
  name: "restart",
  aliases: ["retry"],
  summary: "start the map again",
  async run(context) {
    const table = onMap(context.session);
    const game = await freshGame(context, table, table.mode === "map" ? undefined : table.game.functionBody);
    return {
      session: showingGame(table, game),
      messages: [say("plain", "Back at the start."), ...tipOf(table.loaded)],
    };
  },
};

export const leaveGame: Command = {
  name: "quit",
  aliases: ["q", "exit"],
  summary: "leave the game for the lobby",
  run({ session }) {
    const loaded = mapBehind(session)?.loaded;
    return {
      session: { mode: "lobby", behind: loaded && viewing({ loaded }) },
      messages: [say("plain", "Back in the lobby.")],
      ended: "lost",
    };
  },
};

/** Shows the game in progress again, after the picker or a route has stood in front of it. */
export const backToGame: Step = ({ session }) => {
  if (session.mode === "lobby" && session.behind?.mode === "box") return { session: session.behind };
  return { session: gameInPlay(session) && restored(onMap(session)) };
};
