import { join } from "node:path";
import { refuse } from "../../base/problem.js";
import { printable, unquoted } from "../../base/text.js";
import { say } from "../../coach/message.js";
import { checkedPupil, describeWork, handInFileName, workOn } from "../../course/homework.js";
import type { Pack } from "../../course/pack.js";
import { saveHandIn } from "../../store/hand-in-file.js";
import type { Command, Context, Reply } from "../command.js";
import { mapBehind } from "../session.js";

export function handInPack({ progress, notebook, folder }: Context, pack: Pack, typed: string): Reply {
  if (!unquoted(typed)) {
    return {
      messages: [say("plain", "Who is it from? Type handin and then your name, as in handin Ada Lovelace.")],
      offer: "handin ",
    };
  }
  const pupil = checkedPupil(unquoted(typed.replace(/^--name[\s=]+/, "")));
  const path = join(folder, handInFileName(pupil, pack.name));
  const work = saveHandIn(path, pupil, workOn(pack.levels, progress, notebook));
  return {
    page: ["Your hand-in is ready. Give this file to your teacher:", `  ${printable(path)}`, "", ...describeWork(work)],
  };
}

export const handin: Command = {
  name: "handin",
  takes: "NAME",
  summary: "write your programs for this pack or world to a file",
  run(context, argument) {
    const { courses, session } = context;
    const pack =
      courses.placeOf(mapBehind(session)?.loaded.map)?.pack ??
      courses.chosen ??
      refuse("no-pack", "Open what you want to hand in first: type load and the pack's name, as in load world-1.");
    return handInPack(context, pack, argument);
  },
};
