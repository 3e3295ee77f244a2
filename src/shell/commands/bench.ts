import { refuse } from "../../base/problem.js";
import { isOpen } from "../../grid/map.js";
import { newGame } from "../../play/game.js";
import { LONGEST_EDITED, rewritten, TOO_LONG } from "../../workbench/bench.js";
import { rewrittenTo } from "../../workbench/follow.js";
import { typed, type Writing } from "../../workbench/writing.js";
import type { Context, Reply } from "../command.js";
import { type AtBench, type OnMap, restored, showingGame, subjectOf } from "../session.js";
import { openProgram, runText } from "./program.js";

export function editProgram({ session, notebook }: Context<AtBench>, change: (writing: Writing) => Writing): Reply {
  const writing = change(session.bench.writing);
  if (writing.text.length > LONGEST_EDITED) refuse("too-large", TOO_LONG);
  notebook.write(subjectOf(session.behind), writing);
  const isChanged = session.isChanged || writing.text !== session.bench.writing.text;
  return { session: { ...session, bench: rewritten(session.bench, writing), isChanged } };
}

/** Opens the editor on a program that coaching has mended. Undo there brings the player's own back. */
export function takeCoaching(context: Context, mended: string): Reply {
  return editProgram({ ...context, ...openProgram(context) }, (writing) => rewrittenTo(writing, mended));
}

/** Enter in the editor. A program that does not end the game stays open, to be mended. */
export async function runFromBench(context: Context<AtBench>): Promise<Reply> {
  const { bench, behind } = context.session;
  if (bench.problem || bench.trial.size === 0) return { cue: "bump" };
  const reply = await runText(context, behind, bench.writing.text);
  if (reply.session?.mode !== "play" || reply.session.loaded !== behind.loaded) return reply;
  // Someone who goes on typing, as at the prompt, must not run two words together.
  const spaced = (writing: Writing) =>
    writing.cursor === writing.text.length && /\S$/.test(writing.text) ? typed(writing, " ") : writing;
  const session = {
    ...context.session,
    bench: rewritten(bench, spaced(bench.writing)),
    isChanged: false,
    behind: reply.session,
  };
  return { ...reply, messages: [], session };
}

/**
 * Esc in the editor. The ball goes to where a changed program leaves it, so that the next chain or hint goes on from
 * its end. A program that would end the game has to be run, so then the ball goes to the start.
 */
export function leaveBench({ bench, isChanged, behind }: AtBench): OnMap {
  if (!isChanged) return restored(behind);
  const { game } = bench.trial;
  return showingGame(
    behind,
    bench.problem || isOpen(game.map) || game.state.ending ? newGame(game.rules, game.map) : game,
  );
}
