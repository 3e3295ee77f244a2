import { headed } from "../../base/problem.js";
import { counted } from "../../base/text.js";
import { describePlace } from "../../grid/map.js";
import type { Program } from "../../language/ast.js";
import { parseProgram } from "../../language/parse.js";
import { formatCommands } from "../../language/print.js";
import { type Game, playLine, type Turn } from "../../play/game.js";
import { describeBlock, describeInstruction } from "../../play/run.js";
import { rollAnimation } from "../animation.js";
import { colourUnder, whySkipped } from "../coach/explain.js";
import { warnOfLoss } from "../coach/warning.js";
import { evaluate } from "../evaluation.js";
import { nextMaze } from "../maze-run.js";
import { type Context, type Cue, type Message, playing, type Reply, type Session, say } from "../session.js";
import { gameIn } from "./play.js";

const MOST_SKIPS_TOLD = 3;

export function parseChain({ functionBody, rules }: Game, line: string): Program {
  return headed("Invalid command", () => parseProgram(line, { functionBody, colours: rules.colours }));
}

function narrate({ game: { map }, moves, takenBack }: Turn, program: Program): Message[] {
  const messages: Message[] = [];
  if (program.functionBody && moves.length === 0)
    messages.push(say("plain", `Function is ${formatCommands(program.functionBody)}.`));
  if (takenBack) {
    const { tile } = takenBack.state;
    const colour = colourUnder(map, tile);
    messages.push(
      say("plain", `The last roll is taken back to the ${colour} tile that it passed (${describePlace(map, tile)}).`),
    );
  }
  const skips = moves.filter(({ event }) => event === "skipped");
  for (const skip of skips.slice(0, MOST_SKIPS_TOLD)) {
    messages.push(
      say("warning", `${describeInstruction(skip.instruction)} is skipped: ${whySkipped(skip)}. It counts as a step.`),
    );
  }
  if (skips.length > MOST_SKIPS_TOLD) messages.push(say("warning", `${skips.length} conditions were skipped in all.`));
  const bumps = moves.filter(({ event }) => event === "bumped");
  if (bumps.length > 0) {
    const more = bumps.length > 1 ? `, and ${counted(bumps.length - 1, "more time")} after that` : "";
    messages.push(
      say(
        "quiet",
        `Bump: a wall is in the way of ${bumps[0].instruction.action.direction}${more}. That costs nothing.`,
      ),
    );
  }
  const last = moves.at(-1);
  if (last?.event === "blocked") messages.push(say("error", describeBlock(last.instruction)));
  return messages;
}

function cueOf({ game, moves }: Turn): Cue | undefined {
  if (game.state.ending === "won") return "win";
  return moves.length === 0 ? undefined : moves.some(({ event }) => event === "bumped") ? "bump" : "move";
}

/** `session` shows the game's last position. */
async function conclude(context: Context, session: Session, game: Game): Promise<Reply> {
  const { map, state } = game;
  const over = { ...session, game: undefined, finished: game };
  if (state.ending === "stranded") {
    const messages = [
      say("warning", `Stranded! The battery is flat at ${describePlace(map, state.tile)}.`),
      say("quiet", "Type undo or retry."),
    ];
    return { session: over, messages, ended: "lost" };
  }
  const messages = await evaluate(context, game);
  if (!session.mazeRun) return { session: over, messages, ended: "won" };
  return {
    session: nextMaze(context, session.mazeRun),
    messages: [...messages, say("plain", "Here is the next maze.")],
  };
}

/** Plays a line of the language from where the player is, starting a game if none is under way. */
export async function playChain(context: Context, line: string): Promise<Reply> {
  const before = gameIn(context.session);
  const program = parseChain(before, line);
  const turn = playLine(before, program);
  const { game, moves } = turn;
  const session = playing(context.session, game);
  const reply = game.state.ending ? await conclude(context, session, game) : { session, messages: warnOfLoss(turn) };
  const animation = rollAnimation(session.scene, moves, line);
  return { ...reply, messages: [...narrate(turn, program), ...(reply.messages ?? [])], animation, cue: cueOf(turn) };
}
