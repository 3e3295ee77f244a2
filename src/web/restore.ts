import { counted, listed } from "../base/text.js";
import { type Message, say } from "../coach/message.js";
import { levelsOf } from "../course/course.js";
import { type Answer, holdsProgram } from "../course/hand-in.js";
import { type NamedMap, titleOf } from "../course/pack.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { compareReplays, replayText } from "../course/replay.js";
import { LONGEST_EDITED, TOO_LONG } from "../workbench/bench.js";
import { tryText } from "../workbench/trial.js";
import { tidied } from "../workbench/writing.js";
import type { Desk } from "./desk.js";

/** A program takes the place of the player's own unless that is better, and undo brings the old one back. Says whether it has. */
async function restoreAnswer(desk: Desk, { map }: NamedMap, program: string): Promise<boolean> {
  const subject = { map, isPassing: false };
  const present = desk.notebook.writingOn(subject).text;
  const isWorse = holdsProgram(present) && compareReplays(map, replayText(map, present), replayText(map, program)) < 0;
  if (!isWorse) desk.notebook.replace(subject, tidied(program), 0);
  const trial = tryText(map, program);
  if (trial.ok && trial.value.game.state.ending === "won") await desk.judge(trial.value);
  return !isWorse;
}

/** A hand-in holds no stars, so its programs are played again to earn them. */
export async function restoreHandIn(desk: Desk, [lead, ...labelled]: readonly Answer[]): Promise<Message[]> {
  const names = new PuzzleNames([...levelsOf(desk.course), ...desk.ownMaps.all()]);
  const faults: Message[] = [];
  const kept: string[] = [];
  let restored = 0;
  if (lead.pupil) desk.choose({ pupil: lead.pupil });
  desk.tell(say("plain", "Bringing your work back…"));
  for (const { puzzle = "", program } of labelled.filter((answer) => holdsProgram(answer.program))) {
    const level = names.find(puzzle);
    if (!level) faults.push(say("warning", names.describeUnknown(puzzle)));
    else if (program.length > LONGEST_EDITED) faults.push(say("warning", `${level.name}: ${TOO_LONG}`));
    else {
      if (!(await restoreAnswer(desk, level, program))) kept.push(titleOf(level));
      restored++;
    }
  }
  const whose = lead.pupil ? `The work of ${lead.pupil}` : "Your work";
  const summary =
    restored > 0
      ? say("good", `${whose} is back: ${counted(restored, "puzzle")}.`)
      : say("warning", "That hand-in has no work for these puzzles.");
  const clash =
    kept.length > 0
      ? [say("plain", `You had a better program here already for ${listed(kept, "and")}, so that stays.`)]
      : [];
  return [summary, ...clash, ...faults.slice(0, 3)];
}
