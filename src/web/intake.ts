import { checkSize, HAND_IN_LIMIT } from "../base/limits.js";
import { attempt, attemptAsync, refuse } from "../base/problem.js";
import { counted, listed, quoted } from "../base/text.js";
import type { Message } from "../coach/message.js";
import { say } from "../coach/message.js";
import { levelsOf } from "../course/course.js";
import type { Answer } from "../course/hand-in.js";
import { holdsProgram, isHandIn, parseHandIn } from "../course/hand-in.js";
import type { NamedMap } from "../course/pack.js";
import { titleOf } from "../course/pack.js";
import { checkNameIsText, plainTextOf } from "../course/plain-text.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { compareReplays, replayText } from "../course/replay.js";
import { parseMap } from "../games/index.js";
import { LONGEST_EDITED, TOO_LONG } from "../workbench/bench.js";
import { tryText } from "../workbench/trial.js";
import { tidied } from "../workbench/writing.js";
import { linkTo } from "./address.js";
import type { Desk } from "./desk.js";
import { readOwnMap } from "./own-maps.js";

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
async function restoreHandIn(desk: Desk, [lead, ...labelled]: readonly Answer[]): Promise<Message[]> {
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

/** Opens a map, or restores a hand-in. Gives what there is to tell, and refuses any other text. */
export async function takeText(desk: Desk, text: string, fileName?: string): Promise<Message[]> {
  if (isHandIn(text) && !attempt(() => parseMap(text)).ok) return restoreHandIn(desk, parseHandIn(text));
  location.hash = linkTo(desk, desk.ownMaps.add(readOwnMap(text, fileName)));
  return [];
}

async function takeFile(desk: Desk, file: File): Promise<Message[]> {
  checkNameIsText(file.name);
  checkSize(file.size, { ...HAND_IN_LIMIT, what: "file" });
  const bytes = await file.arrayBuffer().catch(() => refuse("unreadable", "It cannot be read. Is it a folder?"));
  return takeText(desk, plainTextOf(new Uint8Array(bytes)), file.name);
}

export async function takeFiles(desk: Desk, files: readonly File[]): Promise<void> {
  const news: Message[] = [];
  for (const file of files) {
    const taken = await attemptAsync(() => takeFile(desk, file));
    news.push(...(taken.ok ? taken.value : [say("error", `Cannot open ${quoted(file.name)}. ${taken.error.message}`)]));
  }
  desk.tell(...news);
}

/** Lets files be dropped, and a map be pasted, anywhere on the page. Gives the way to stop that. */
export function listenForIntake(desk: Desk): () => void {
  const controller = new AbortController();
  const options = { signal: controller.signal };
  const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault(), options);
  function onDrop(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    takeFiles(desk, [...(event.dataTransfer?.files ?? [])]);
  }
  async function onPaste({ target, clipboardData }: ClipboardEvent): Promise<void> {
    const isTakenThere = target instanceof Element && target.closest("textarea, input, .injectionDiv");
    const text = clipboardData?.getData("text");
    if (isTakenThere || !clipboardData) return;
    if (!text) return takeFiles(desk, [...clipboardData.files]);
    const taken = await attemptAsync(() => takeText(desk, text));
    desk.tell(...(taken.ok ? taken.value : [say("error", taken.error.message)]));
  }
  addEventListener("drop", onDrop, options);
  addEventListener("paste", onPaste, options);
  return () => controller.abort();
}
