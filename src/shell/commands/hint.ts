import { counted } from "../../base/text.js";
import { BLANKS_MEAN, nextClue } from "../../coach/clues.js";
import { say } from "../../coach/message.js";
import { explainAdvice } from "../../coach/why.js";
import { gameOf } from "../../games/index.js";
import { isOpen } from "../../grid/map.js";
import type { Game } from "../../play/game.js";
import { inBackground } from "../../solver/background.js";
import type { Watch } from "../../solver/search.js";
import { DEFAULT_SECONDS, inTime } from "../../solver/time-limit.js";
import { earlierStates } from "../../solver/way-back.js";
import { type Command, type Context, type Reply, refuseUsage } from "../command.js";
import { refuseUnsolvable } from "../hopeless.js";
import { onMap, showingGame } from "../session.js";
import { gameToPlay } from "./play.js";

async function describeWayBack(game: Game, watch: Watch): Promise<string> {
  const given = { map: game.map, earlier: earlierStates(game) };
  const undos = inTime(await inBackground("undos", given, DEFAULT_SECONDS, watch));
  const remedy = undos ? `${counted(undos, "undo")} will bring it back: type undo ${undos}` : "Type restart";
  return `The ${gameOf(game.map).words.goal} is out of reach from here. ${remedy}.`;
}

async function giveClue({ session, guide, watch }: Context): Promise<Reply> {
  const { map } = onMap(session).loaded;
  const { text, index, isLast } = nextClue(guide, map, (await guide.par(map, watch)) ?? refuseUnsolvable(map));
  const onward = index === 1 ? `${BLANKS_MEAN} Type hint again.` : "Type hint again for more.";
  const hinted = say(index === 0 ? "plain" : "code", `Hint: ${text}`);
  return { messages: isLast ? [hinted] : [hinted, say("quiet", onward)] };
}

export const hint: Command = {
  name: "hint",
  takes: "[why]",
  summary: "get a hint; on a plain map, why says what it is for",
  completes: ["why"],
  async run(context, argument) {
    const { session, guide, watch } = context;
    if (!/^(why)?$/i.test(argument)) refuseUsage(hint);
    if (isOpen(onMap(session).loaded.map)) return giveClue(context);
    const game = await gameToPlay(context);
    const advice = await guide.advise(game, watch);
    const messages = advice
      ? [say("code", `Hint: ${advice.commands}`)]
      : [say("warning", await describeWayBack(game, watch))];
    if (advice && argument) messages.push(say("plain", explainAdvice(game, advice)));
    if (advice && !advice.proven)
      messages.push(say("quiet", "That is on the best route known; it is not proven best."));
    const isGameInView = session.mode === "play" && !session.scene.isAnswer;
    return { session: isGameInView ? session : showingGame(onMap(session), game), messages };
  },
};
