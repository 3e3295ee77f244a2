import { describeDefeat } from "../coach/describe.js";
import { evaluate } from "../coach/evaluation.js";
import { say } from "../coach/message.js";
import type { Game } from "../play/game.js";
import { sizeOfGame } from "../play/game-program.js";
import type { Trial } from "../workbench/trial.js";
import { announceWin, describeCard } from "./card-text.js";
import { type Context, prefaced, type Reply } from "./command.js";
import { mapBehind, showingGame, subjectOf, type Table } from "./session.js";

/** Puts a changed game on the board. A chain, undo, redo and resume all come through here, and so all end it alike. */
export async function advance(context: Context, table: Table, game: Game, trial?: Trial): Promise<Reply> {
  const session = showingGame(table, game, trial);
  const { ending } = game.state;
  if (!ending) return { session };
  if (ending !== "won") {
    const loss = describeDefeat(game);
    return { session, messages: [say("warning", loss), say("quiet", "Type undo or retry.")], ended: "lost" };
  }
  const { series, editor, loaded } = table;
  const scored = await evaluate(context, series ? "passing" : editor ? "draft" : "level", game, trial?.program);
  const card = { ...scored, hasNext: scored.hasNext || (!editor && loaded.sequel !== undefined) };
  if (series) {
    const messages = [...announceWin(game.map, card), say("plain", series.announcement)];
    return { session: series.next(series.completed + 1), messages };
  }
  // The full screen draws the card itself.
  const messages = context.fullScreen ? [] : describeCard(game.map, card);
  return { session: { ...session, mode: "over", card }, messages, ended: "won" };
}

export const WAY_BACK = "Tab and then Ctrl-Z brings your old one back.";

/** Like `advance`, where the change is also one to the player's own program. */
export async function advanceProgram(context: Context, table: Table, game: Game): Promise<Reply> {
  const behind = mapBehind(context.session);
  const played = behind?.loaded === table.loaded && behind.mode === "play" ? sizeOfGame(behind.game) : 0;
  const hasDropped = context.notebook.follow(subjectOf(table), game, played);
  const reply = await advance(context, table, game);
  if (!hasDropped || !context.fullScreen || game.state.ending) return reply;
  const what = played === 0 ? "This begins a new program." : "The part of your program after the wall is left out.";
  return prefaced([say("warning", `${what} ${WAY_BACK}`)], reply);
}
