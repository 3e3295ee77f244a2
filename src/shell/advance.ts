import type { Game } from "../play/game.js";
import { type Context, type Reply, say } from "./command.js";
import { evaluate } from "./evaluation.js";
import { presentationOf } from "./games/index.js";
import { showingGame, type Table } from "./session.js";

/** Puts a changed game on the board. A chain, undo, redo and resume all come through here, and so all end it alike. */
export async function advance(context: Context, table: Table, game: Game): Promise<Reply> {
  const session = showingGame(table, game);
  const { ending } = game.state;
  if (!ending) return { session };
  if (ending !== "won") {
    const loss = presentationOf(game.map).lost?.(game) ?? "The game is lost.";
    return { session, messages: [say("warning", loss), say("quiet", "Type undo or retry.")], ended: "lost" };
  }
  const messages = await evaluate(context, table, game);
  const { series } = table;
  if (!series) return { session, messages, ended: "won" };
  return { session: series.next(series.completed + 1), messages: [...messages, say("plain", series.announcement)] };
}
