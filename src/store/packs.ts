import { basename, dirname, join, resolve } from "node:path";
import { decodeText } from "../base/decode.js";
import { LIST_LIMIT, MAP_LIMIT } from "../base/limits.js";
import { attempt, attemptAsync, headed, type Problem, Refusal, refuse, unwrap } from "../base/problem.js";
import { didYouMean, editDistance } from "../base/spelling.js";
import { compareNaturally, LINE_BREAK, printable, quoted, unquoted } from "../base/text.js";
import { isHandIn } from "../course/hand-in.js";
import { labelledIn } from "../course/labelled.js";
import { describeUnread, type NamedMap, type Pack, type Unread } from "../course/pack.js";
import { checkNameIsText, plainTextOf } from "../course/plain-text.js";
import { parseMap } from "../games/index.js";
import { campaign } from "./campaign.js";
import { entriesOf, kindAt, locateMap, mapName, placesFor } from "./find-map.js";
import { type Found, gatherTopmost, isZip } from "./gather.js";
import { isSpecialFile, readLimited } from "./read-file.js";

export const PACK_FILE = "pack.txt";
/** What a teacher may keep beside the puzzles: the worksheet, the page, notes and pictures. */
const NO_PUZZLE = /\.(html?|pdf|md|png|jpe?g|svg|zip|bak)$|^readme\b/i;

type PackSettings = Partial<Pick<Pack, "title" | "hidesAnswers">>;

function parsePackFile(bytes: Uint8Array): PackSettings & { fault?: Problem } {
  const fields = plainTextOf(bytes)
    .split(LINE_BREAK)
    .map((line) => labelledIn(line));
  const title = fields.find((field) => field?.label === "title")?.value;
  const at = fields.findIndex((field) => field && editDistance(field.label, "answers") <= 2);
  const answers = fields[at]?.value.toLowerCase() ?? "shown";
  // A slip of the pen must not show what the teacher meant to hide.
  const settings = { ...(title && { title: printable(title) }), hidesAnswers: answers !== "shown" };
  if (answers === "hidden" || answers === "shown") return settings;
  const message = `line ${at + 1}: Expected "answers: hidden" or "answers: shown". The answers are hidden for now.`;
  return { ...settings, fault: { code: "invalid-pack", message, line: at + 1 } };
}

/** Nothing for a hand-in, which a pupil may well have saved among the puzzles. */
async function levelIn({ file, path, read }: Found, isOnDisk: boolean): Promise<NamedMap | undefined> {
  checkNameIsText(file);
  const name = mapName(path.at(-1) ?? file);
  const bytes = await read(MAP_LIMIT);
  const map = attempt(() => parseMap(bytes));
  if (map.ok) return { name, map: map.value, ...(isOnDisk ? { path: file } : { text: decodeText(bytes) }) };
  return isHandIn(plainTextOf(bytes)) ? undefined : headed("Invalid map", () => unwrap(map));
}

async function readPack(path: string): Promise<Pack> {
  const name = printable(basename(path).replace(/\.zip$/i, ""));
  const listed = await attemptAsync(() => gatherTopmost(path));
  const files = headed(`Cannot open the pack ${quoted(name)}`, () => unwrap(listed));
  const isOnDisk = kindAt(path) === "folder";
  const [levels, unread]: [NamedMap[], Unread[]] = [[], []];
  let settings: PackSettings = {};
  for (const found of files) {
    const file = printable(found.path.at(-1) ?? name);
    const read = await attemptAsync(async () => {
      if (file.toLowerCase() === PACK_FILE) {
        const { fault, ...given } = parsePackFile(await found.read(LIST_LIMIT));
        settings = given;
        if (fault) throw new Refusal(fault);
      } else if (!NO_PUZZLE.test(file)) {
        const level = await levelIn(found, isOnDisk);
        if (level && levels.some((other) => other.name === level.name))
          refuse("invalid-pack", "Another puzzle has this name.");
        if (level) levels.push(level);
      }
    });
    if (!read.ok) unread.push({ file, error: read.error });
  }
  const pack = {
    name,
    title: name,
    ...settings,
    levels: levels.sort((a, b) => compareNaturally(a.name, b.name)),
    files: isOnDisk ? [join(path, PACK_FILE), ...levels.flatMap((level) => level.path ?? [])] : [path],
    unread,
  };
  if (levels.length > 0) return pack;
  return refuse(
    "invalid-pack",
    [`The pack ${quoted(name)} holds no puzzle.`, ...describeUnread(pack).slice(0, 3)].join(" "),
  );
}

function worldNamed(name: string): Pack | undefined {
  const number = /^world[ -]?(\d+)$/i.exec(name)?.[1];
  return number ? campaign()[Number(number) - 1] : undefined;
}

/** A pack is looked for where maps are, with or without its `.zip`. */
function pathOfPack(name: string, folder: string): string | undefined {
  const isPack = (path: string) => kindAt(path) === "folder" || (kindAt(path) === "file" && isZip(path));
  const paths = name ? placesFor(name, folder).flatMap((path) => [path, `${path}.zip`]) : [];
  return paths.find(isPack);
}

/**
 * Whether a name stands for a pack, where it might also stand for a map. A folder `stairs` may just hold programs for
 * the map `stairs`, so then the map is meant, unless the folder has a `pack.txt` or is written `stairs/`.
 */
export function namesPack(typed: string, folder: string): boolean {
  const name = unquoted(typed);
  const path = pathOfPack(name, folder);
  if (!path && !worldNamed(name)) return false;
  if (isZip(name) || /[\\/]$/.test(name) || !locateMap(name, folder)) return true;
  return path !== undefined && kindAt(join(path, PACK_FILE)) === "file";
}

export async function loadPack(typed: string, folder: string): Promise<Pack> {
  const name = unquoted(typed);
  const path = pathOfPack(name, folder);
  const pack = path ? await readPack(path) : worldNamed(name);
  if (pack) return pack;
  const known = [
    ...entriesOf(folder).filter((entry) => pathOfPack(entry, folder)),
    ...campaign().map((each) => each.name),
  ];
  const kinds = `A pack is a folder or a zip of maps, or world-1 to world-${campaign().length}.`;
  return refuse(
    "not-found",
    `The pack ${quoted(name)} does not exist.${didYouMean(name, known.map(printable))} ${kinds}`,
  );
}

/** Whether a map's file lies in a pack that hides its answers, although it was opened alone. */
export function isBesideHidingPack({ path }: NamedMap): boolean {
  const packFile = path && join(dirname(resolve(path)), PACK_FILE);
  if (!packFile || kindAt(packFile) !== "file" || isSpecialFile(packFile)) return false;
  const read = attempt(() => parsePackFile(readLimited(packFile, LIST_LIMIT)));
  return read.ok && read.value.hidesAnswers === true;
}
