import { counted } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import type { Game } from "../../play/game.js";
import { undosNeeded } from "../../solver/guide.js";
import { explainAdvice } from "../coach/why.js";
import { type Command, playing, refuseUsage, say } from "../session.js";
import { gameIn } from "./play.js";

function describeWayBack(game: Game): string {
  const undos = undosNeeded(game);
  const remedy = undos ? `${counted(undos, "undo")} will bring it back: type undo ${undos}` : "Type restart";
  return `The ${gameOf(game.map).words.goal} is out of reach from here. ${remedy}.`;
}

export const hint: Command = {
  name: "hint",
  takes: "[why]",
  summary: "show the best next move, and what it is for",
  completes: ["why"],
  async run({ session, guide, watch }, argument) {
    if (!/^(why)?$/i.test(argument)) refuseUsage(hint);
    const game = gameIn(session);
    const advice = await guide.advise(game, watch);
    const messages = advice ? [say("code", `Hint: ${advice.commands}`)] : [say("warning", describeWayBack(game))];
    if (advice && argument) messages.push(say("plain", explainAdvice(game, advice)));
    if (advice && !advice.proven)
      messages.push(say("quiet", "That is on the best route known; it is not proven best."));
    return {
      session: session.game && session.scene && !session.scene.trail ? session : playing(session, game),
      messages,
    };
  },
};
