import type { Game } from "../play/game.js";
import { type Context, type Reply, say } from "./command.js";
import { announceWin, describeCard, evaluate } from "./evaluation.js";
import { presentationOf } from "./games/index.js";
import { showingGame, subjectOf, type Table } from "./session.js";

/** Puts a changed game on the board. A chain, undo, redo and resume all come through here, and so all end it alike. */
export async function advance(context: Context, table: Table, game: Game): Promise<Reply> {
  const session = showingGame(table, game);
  const { ending } = game.state;
  if (!ending) return { session };
  if (ending !== "won") {
    const loss = presentationOf(game.map).lost?.(game) ?? "The game is lost.";
    return { session, messages: [say("warning", loss), say("quiet", "Type undo or retry.")], ended: "lost" };
  }
  const card = await evaluate(context, table, game);
  const { series } = table;
  if (series) {
    const messages = [...announceWin(game.map, card), say("plain", series.announcement)];
    return { session: series.next(series.completed + 1), messages };
  }
  // The full screen draws the card itself.
  const messages = context.fullScreen ? [] : describeCard(game.map, card);
  return { session: { ...session, mode: "over", card }, messages, ended: "won" };
}

/** Like `advance`, where the change is also one to the player's own program. */
export function advanceProgram(context: Context, table: Table, game: Game): Promise<Reply> {
  context.notebook.follow(subjectOf(table), game);
  return advance(context, table, game);
}
