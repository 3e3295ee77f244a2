import { checkSize, HAND_IN_LIMIT } from "../base/limits.js";
import { attempt, attemptAsync, refuse } from "../base/problem.js";
import { quoted } from "../base/text.js";
import { type Message, say } from "../coach/message.js";
import { isHandIn, parseHandIn } from "../course/hand-in.js";
import { checkNameIsText, plainTextOf } from "../course/plain-text.js";
import { parseMap } from "../games/index.js";
import { linkTo } from "./address.js";
import type { Desk } from "./desk.js";
import { readOwnMap } from "./own-maps.js";
import { restoreHandIn } from "./restore.js";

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
