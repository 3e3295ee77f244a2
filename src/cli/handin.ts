import { printable } from "../base/text.js";
import { checkedPupil, describeWork, handInOf, namesIn, workOn } from "../course/homework.js";
import { saveHandIn } from "../store/hand-in-file.js";
import { openHome } from "../store/home.js";
import { EXIT, type ExitCode, fileToWrite, type JsonOption, present, warn } from "./output.js";
import { packArgument } from "./pack-argument.js";
export interface HandInOptions extends JsonOption {
  readonly name: string;
  readonly out?: string;
}

export async function handin(packName: string, options: HandInOptions): Promise<ExitCode> {
  const pupil = checkedPupil(options.name);
  const { levels } = await packArgument(packName);
  const { progress, notebook, notices } = openHome();
  const own = workOn(levels, progress, notebook);
  for (const notice of notices.take()) warn(notice);
  const file = fileToWrite(options.out);
  const work = file ? saveHandIn(file, pupil, own) : own;
  const text = handInOf(pupil, work);
  const [won, unfinished, missing] = (["won", "unfinished", "missing"] as const).map((state) => namesIn(work, state));
  if (!file && !options.json) warn(describeWork(work).join("\n"));
  present(options, { name: pupil, file, won, unfinished, missing, text }, () =>
    file ? [...describeWork(work), `Give this file to your teacher: ${printable(file)}`] : [text.trimEnd()],
  );
  return EXIT.done;
}
