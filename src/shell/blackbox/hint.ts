import type { BoxGame } from "../../games/blackbox/game.js";
import { formatAtoms } from "../../games/blackbox/print.js";
import { adviseOnBox, type BoxAdvice } from "../../solver/blackbox/advice.js";
import { Deadline } from "../../solver/deadline.js";
import { refuseTimeout } from "../../solver/time-limit.js";
import { boxIn, type Command, refuseUsage, say } from "../session.js";

const HINT_MS = 1500;

function describeAdvice({ box }: BoxGame, advice: BoxAdvice): [command: string, reason: string] {
  switch (advice.kind) {
    case "mark":
    case "unmark":
      return [
        `${advice.kind} ${box.atomAt(advice.cell).join(" ")}`,
        `${advice.kind === "mark" ? "Every" : "No"} layout that fits the rays has an atom there.`,
      ];
    case "fire": {
      const { side, index } = box.port(advice.port);
      return [
        `fire ${side} ${index}`,
        `It best splits ${advice.layouts ? `the ${advice.layouts}` : "a sample of the"} layouts that are still possible.`,
      ];
    }
    case "guess":
      return [
        `guess ${formatAtoms(box.layoutOf(advice.cells))}`,
        "It fits, and no ray could tell it from any other layout that does.",
      ];
  }
}

export const hint: Command = {
  name: "hint",
  takes: "[why]",
  summary: "name a certain cell, or else the best ray to fire",
  completes: ["why"],
  run({ session }, argument) {
    if (!/^(why)?$/i.test(argument)) refuseUsage(hint);
    const game = boxIn(session);
    const { box, evidence, marks, hidden } = game;
    const advice =
      adviseOnBox({ box, evidence, marks, atoms: hidden.length }, Deadline.after(HINT_MS)) ?? refuseTimeout();
    const [command, reason] = describeAdvice(game, advice);
    return { messages: [say("plain", `Hint: ${command}`), say("quiet", reason)] };
  },
};
