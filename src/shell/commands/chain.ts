import { headed } from "../../base/problem.js";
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
import { sceneOfGame } from "../scene.js";
import { type Context, type Message, type Reply, say } from "../session.js";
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
  const last = moves.at(-1);
  if (last?.event === "blocked") messages.push(say("error", describeBlock(last.instruction, program.source)));
  return messages;
}

/** Plays a line of the language from where the player is, starting a game if none is under way. */
export async function playChain(context: Context, line: string): Promise<Reply> {
  const { session } = context;
  const before = gameIn(session);
  const program = parseChain(before, line);
  const turn = playLine(before, program);
  const { game } = turn;
  const scene = sceneOfGame(game);
  const animation = rollAnimation(scene, turn.moves, line);
  const messages = narrate(turn, program);
  if (!game.state.ending) {
    return {
      session: { ...session, game, finished: undefined, scene },
      messages: [...messages, ...warnOfLoss(turn)],
      animation,
    };
  }
  messages.push(...(await evaluate(context, game)));
  return { session: { ...session, game: undefined, finished: game, scene }, messages, animation, ended: "won" };
}
