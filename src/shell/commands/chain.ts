import { attempt, headed, Refusal } from "../../base/problem.js";
import { say } from "../../coach/message.js";
import { cueOf, narrate } from "../../coach/narrate.js";
import { RETYPED, runInstead } from "../../coach/retyped.js";
import { warnOfLoss } from "../../coach/warning.js";
import { languageOf } from "../../games/language.js";
import type { Program } from "../../language/ast.js";
import { parseProgram } from "../../language/parse.js";
import { type Game, playLine, type Turn } from "../../play/game.js";
import { sizeOfGame } from "../../play/game-program.js";
import { type Animation, listingAt, rollAnimation } from "../../scene/animation.js";
import { sceneOfGame } from "../../scene/scene.js";
import { LONGEST_EDITED } from "../../workbench/bench.js";
import { moveIntoWall, tryText } from "../../workbench/trial.js";
import { advance, advanceProgram } from "../advance.js";
import { type Context, prefaced, type Reply } from "../command.js";
import { onMap, subjectOf, type Table } from "../session.js";
import { gameToPlay } from "./play.js";

export function parseChain({ functionBody, map }: Game, line: string): Program {
  return headed("Invalid command", () => parseProgram(line, { ...languageOf(map), functionBody }));
}

/** The turn's moves, each marked where it stands in the player's whole program. */
function animate({ notebook }: Context, table: Table, { game, moves }: Turn): Animation | undefined {
  const scene = sceneOfGame(game);
  // No action is written in fewer than one character, or in more than twenty.
  const isShort = sizeOfGame(game) <= LONGEST_EDITED / 20;
  const text = isShort ? notebook.writingOn(subjectOf(table)).text : "";
  const trial = tryText(game.map, text);
  const bySteps = new Map((trial.ok ? trial.value.runs[0].moves : []).map((move) => [move.before.steps, move]));
  return rollAnimation(scene, moves, (index) => {
    const same = bySteps.get(moves[index].before.steps);
    return same && listingAt(text, same);
  });
}

/** What a turn shows, sounds like and says, added to the reply that has put its game on the board. */
export function withTurnTold(context: Context, table: Table, turn: Turn, program: Program, reply: Reply): Reply {
  const { session } = reply;
  const messages = [...narrate(turn, program), ...(turn.game.state.ending ? [] : warnOfLoss(turn))];
  const last = turn.moves.at(-1);
  const blocked = last?.event === "blocked" ? last : undefined;
  return {
    ...prefaced(messages, reply),
    session: session?.mode === "play" ? { ...session, scene: { ...session.scene, blocked } } : session,
    animation: context.fullScreen ? animate(context, table, turn) : undefined,
    cue: cueOf(turn),
  };
}

/** Plays a line of the language from where the player is, starting a game if none is under way. */
export async function playChain(context: Context, line: string): Promise<Reply> {
  const table = onMap(context.session);
  const before = await gameToPlay(context);
  const program = parseChain(before, line);
  const played = attempt(() => playLine(before, program));
  if (!played.ok) {
    const suggestion = runInstead(before, line, true);
    const advice = suggestion ? ` To play this from the start, type ${suggestion}` : "";
    throw new Refusal({ ...played.error, message: played.error.message + advice, suggestion });
  }

  const turn = played.value;
  const { game } = turn;
  // A line that does nothing, such as a first move into a wall, must not wipe the program that the player had.
  const addsToProgram = game.done !== before.done || game.idle.length > before.idle.length;
  const advanced = await (addsToProgram ? advanceProgram : advance)(context, table, game);
  const reply = withTurnTold(context, table, turn, program, advanced);
  const offer =
    game.state.ending === "won" ? undefined : runInstead(before, line, moveIntoWall(turn)?.event === "blocked");
  if (!offer) return reply;
  const advice = say("warning", `${RETYPED} To play it from there, type ${offer}`);
  return { ...reply, messages: [...(reply.messages ?? []), advice], offer };
}
