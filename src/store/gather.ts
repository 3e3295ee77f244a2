import { readdirSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ZIP_LIMIT } from "../base/limits.js";
import { attempt, attemptAsync, type Problem, Refusal, refuse } from "../base/problem.js";
import { compareNaturally } from "../base/text.js";
import { kindAt } from "./find-map.js";
import { causeOf, isSpecialFile, readLimited } from "./read-file.js";
import { countFiles, type Tally } from "./tally.js";
import type { ZipEntry } from "./zip.js";

/** A file that was named, or found in a folder or a zip. */
export interface Found extends ZipEntry {
  /** What the user knows it as, such as `class.zip/Ada/1-stairs.txt`. */
  readonly file: string;
}

/** What operating systems and editors leave beside people's files. */
const LITTER = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)|~$/i;
/** A pupil may hand in a zip, which the school's system then puts inside its own. */
const DEEPEST_ZIP = 2;

export const isZip = (name: string) => /\.zip$/i.test(name);

/** A failure is kept for whoever reads the file, so that it stops nothing else. */
function failing(file: string, path: readonly string[], error: Problem): Found {
  return { file, path, read: () => Promise.reject(new Refusal(error)) };
}

export function onDisk(file: string, path: readonly string[] = [basename(file)]): Found {
  return { file, path, read: async (limit) => readLimited(file, limit) };
}

/** With `goesDeep`, its folders' files too. A link that leads back to a folder above is not followed. */
function inFolder(
  folder: string,
  goesDeep: boolean,
  tally: Tally,
  within: string[] = [],
  above: string[] = [],
): Found[] {
  let [names, real] = [[] as string[], ""];
  try {
    [names, real] = [readdirSync(folder), realpathSync(folder)];
  } catch (error) {
    return [failing(folder, within, { code: "unreadable", message: `It cannot be read: ${causeOf(error)}.` })];
  }
  if (above.includes(real)) return [];
  countFiles(tally, names.length);
  return names
    .filter((name) => !LITTER.test(name))
    .flatMap((name) => {
      const [file, path] = [join(folder, name), [...within, name]];
      if (kindAt(file) === "folder") return goesDeep ? inFolder(file, true, tally, path, [...above, real]) : [];
      return isSpecialFile(file)
        ? failing(file, path, { code: "unreadable", message: "It is a pipe or a device, not a file." })
        : onDisk(file, path);
    });
}

async function inZip(zip: Found, within: readonly string[], tally: Tally): Promise<Found[]> {
  // The reader of zips is loaded only for a zip, so that it does not slow the lobby's start.
  const { listZip } = await import("./zip.js");
  const entries = await listZip(await zip.read(ZIP_LIMIT), tally);
  if (entries.length === 0) refuse("empty", "It is an empty zip.");
  return entries
    .filter(({ path }) => !path.some((name) => LITTER.test(name)))
    .map(({ path, read }) => ({ file: [zip.file, ...path].join("/"), path: [...within, ...path], read }));
}

/** Each zip among the files gives way to what it holds, as if it were a folder. */
async function withZipsOpened(files: readonly Found[], tally: Tally, depth: number): Promise<Found[]> {
  const opened: Found[][] = [];
  for (const found of files) {
    if (!isZip(found.file)) opened.push([found]);
    else if (depth === 0)
      opened.push([
        failing(found.file, found.path, {
          code: "unreadable",
          message: "It lies inside too many other zips. Unpack it first.",
        }),
      ]);
    else {
      const inner = await attemptAsync(() => inZip(found, found.path, tally));
      opened.push(
        inner.ok ? await withZipsOpened(inner.value, tally, depth - 1) : [failing(found.file, found.path, inner.error)],
      );
    }
  }
  return opened.flat();
}

const inOrder = (files: Found[]) => files.sort((a, b) => compareNaturally(a.file, b.file));

/** The file itself, or else every file in the folder or zip at any depth. Reading one may be refused. */
export async function gather(name: string, leaveOut?: ReadonlySet<string>): Promise<Found[]> {
  const tally = { files: 0, bytes: 0 };
  const listed = attempt(() => (kindAt(name) === "folder" ? inFolder(name, true, tally) : [onDisk(name)]));
  return listed.ok
    ? inOrder(
        await withZipsOpened(
          listed.value.filter(({ file }) => !leaveOut?.has(resolve(file))),
          tally,
          DEEPEST_ZIP,
        ),
      )
    : [failing(name, [], listed.error)];
}

/** The files that lie directly in a folder. A zip often wraps its files in a folder, so there the topmost count. */
export async function gatherTopmost(name: string): Promise<Found[]> {
  const tally = { files: 0, bytes: 0 };
  if (kindAt(name) === "folder") return inFolder(name, false, tally);
  const files = await inZip(onDisk(name, []), [], tally);
  const depth = files.reduce((least, { path }) => Math.min(least, path.length), Infinity);
  return files.filter(({ path }) => path.length === depth);
}
