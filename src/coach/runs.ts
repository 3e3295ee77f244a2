import { counted } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { describePlace } from "../grid/map.js";
import { formatCommand } from "../language/print.js";
import { aboutBoard, describeEndless } from "../play/run.js";
import { indexOfFailed, type Run, type Trial } from "../workbench/trial.js";
import { type Message, say } from "./message.js";

/** Why a run that is blocked, endless or has simply stopped is no win. */
function describeFailure({ board, beats, moves, state, ending }: Run, onward: string): Message {
  const last = beats.at(-1);
  if (last && "isEndless" in last) return say("error", describeEndless(last));
  const blocked = ending === "blocked" ? moves.at(-1) : undefined;
  if (blocked)
    return say(
      "error",
      `A wall blocks ${formatCommand(blocked.instruction.action)}, at ${describePlace(board, state.tile)}.`,
    );
  const { player, goal } = gameOf(board).words;
  return say("plain", `The ${player} is not at the ${goal} yet. ${onward}`);
}

/** What to say of an open puzzle's trial that has not won every board. `onward` is how to go on from its end. */
export function describeRuns(trial: Trial, onward = "What comes next?"): Message[] {
  const { runs, game } = trial;
  const failed = indexOfFailed(trial);
  const { tone, text } = describeFailure(runs[failed], onward);
  const won = runs.filter(({ ending }) => ending === "won").length;
  const tally =
    won > 0 ? [say("quiet", `It wins ${won} of ${counted(runs.length, "board")}. One program must win them all.`)] : [];
  return [say(tone, aboutBoard(game.map, failed, text)), ...tally];
}
