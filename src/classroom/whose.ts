import { groupBy } from "../base/group.js";
import { slugOf } from "../base/text.js";
import { tidiedName } from "../course/hand-in.js";
import type { NamedMap, Pack } from "../course/pack.js";
import type { PuzzleNames } from "../course/puzzle-names.js";
import { personKey } from "./roster.js";
/** A file as far as it matters for telling whose it is. */
export interface Clues {
  /** The folders that it was found in, from the one that was named, and last its own name. */
  readonly path: readonly string[];
  /** Which of the command's arguments it came from, and the folders of that argument. */
  readonly source: readonly string[];
  /** From its `name:` line. */
  readonly signed?: string;
  readonly puzzles: readonly NamedMap[];
}

const MOODLE = /^(.+)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;

/** Words that people put in the names of files and folders, and that are nobody's name. */
const COMMON_WORDS = new Set(
  `my the new old copy final draft first second third try attempt version v part hand in handin handins homework work
  answer answers solution solutions submission submissions attachment attachments program programs puzzle puzzles level
  levels rollcode untitled text document file files upload uploads download downloads week txt onlinetext s`.split(
    /\s+/,
  ),
);

/** A file's own name, without its extension, what Moodle has put before it, or a download's "(1)". */
export function stemOf(fileName: string): string {
  const own = MOODLE.exec(fileName)?.[3] || fileName;
  return own.replace(/(\.[a-z]{1,5})+$/i, "").replace(/\s*\(\d+\)$/, "");
}

/** Works out whose each file is, from its `name:` line, or else from the names of its folders and itself. */
export class Attribution {
  private readonly byFolder: Map<string, Clues[]>;
  private readonly byStem: Map<string | undefined, Clues[]>;
  /** By argument: how many folders all its files share. Those are the class's, not a pupil's. */
  private readonly wrappers = new Map<readonly string[], number>();
  private readonly stems = new Map<Clues, string | undefined>();
  private readonly classFolders = new Map<string, boolean>();
  /** The names that Moodle has for more than one pupil in a download. */
  private readonly namesakes = new Set<string>();

  constructor(
    files: readonly Clues[],
    private readonly pack: Pack,
    private readonly puzzleNames: PuzzleNames,
    private readonly isOnRoster: (name: string) => boolean,
  ) {
    for (const file of files) this.stems.set(file, this.personIn(stemOf(file.path.at(-1) ?? "")));
    this.byFolder = groupBy(files, folderOf);
    this.byStem = groupBy(files, (file) => this.stems.get(file));
    for (const [source, own] of groupBy(files, ({ source }) => source)) {
      const isShared = (name: string, depth: number) =>
        own.every(({ path }) => depth < path.length - 1 && path[depth] === name);
      this.wrappers.set(
        source,
        Math.max(
          0,
          own[0].path.findIndex((name, depth) => !isShared(name, depth)),
        ),
      );
      for (const [name, marks] of groupBy(
        own.flatMap((file) => moodleMarkOf(file) ?? []),
        ({ name }) => name,
      ))
        if (marks.some(({ id }) => id !== marks[0].id)) this.namesakes.add(name);
    }
  }

  /** The name of a file's pupil, given the name that the answer is signed with. */
  nameFor(file: Clues, signed?: string): string {
    const known = this.knownName(file);
    if (!signed) return known ?? this.guessedName(file);
    // "Ada" in the folder of Ada Lovelace is that Ada, who must not count as absent.
    const isShortFor = (full: string) =>
      personKey(signed)
        .split(" ")
        .every((word) => personKey(full).split(" ").includes(word));
    return known && !this.isOnRoster(signed) && isShortFor(known)
      ? known
      : this.isNamesake(file) && known
        ? known
        : signed;
  }

  /** A name that is more than a guess: Moodle's, or one that is on the roster. */
  knownName(file: Clues): string | undefined {
    const mark = moodleMarkOf(file);
    if (mark) return this.isNamesake(file) ? `${mark.name} (${mark.id})` : mark.name;
    return [this.stems.get(file), ...this.peopleAmong([...file.source, ...file.path.slice(0, -1)])].find(
      (name) => name && this.isOnRoster(name),
    );
  }

  private isNamesake(file: Clues): boolean {
    return this.namesakes.has(moodleMarkOf(file)?.name ?? "");
  }

  private guessedName(file: Clues): string {
    const stem = this.stems.get(file);
    const folders = file.path.slice(0, -1);
    const [ownFolder] = this.isClassFolder(folderOf(file))
      ? []
      : this.peopleAmong(folders.slice(this.wrappers.get(file.source)));
    const [anyFolder] = this.peopleAmong([...file.source, ...folders]);
    // One name for files in several folders is the homework's, not a pupil's.
    const isStemShared = this.byStem.get(stem)?.some((other) => folderOf(other) !== folderOf(file));
    if (stem && !ownFolder && !(isStemShared && anyFolder)) return stem;
    const signatures = groupBy(
      this.byFolder.get(folderOf(file))?.flatMap(({ signed }) => signed ?? []) ?? [],
      personKey,
    );
    const [[signed] = []] = signatures.size === 1 ? signatures.values() : [];
    return signed ?? ownFolder ?? anyFolder ?? tidiedName(file.path.at(-1) ?? "");
  }

  /** Whether a folder has answers to one puzzle in files that are named after different people. */
  private isClassFolder(folder: string): boolean {
    if (!this.classFolders.has(folder)) {
      const answers = (this.byFolder.get(folder) ?? []).flatMap((file) => {
        const stem = this.stems.get(file);
        return stem ? file.puzzles.map((puzzle) => ({ puzzle, stem })) : [];
      });
      const groups = [...groupBy(answers, ({ puzzle }) => puzzle).values()];
      this.classFolders.set(
        folder,
        groups.some((group) => group.some(({ stem }) => stem !== group[0].stem)),
      );
    }
    return this.classFolders.get(folder) === true;
  }

  /** The innermost comes first. */
  private peopleAmong(folders: readonly string[]): string[] {
    return folders.flatMap((name) => this.personIn(name.replace(/\.zip$/i, "")) ?? []).reverse();
  }

  /** What is left of a name without the puzzle's and the pack's, unless that is only common words. */
  private personIn(name: string): string | undefined {
    const rest = (this.puzzleNames.findInFileName(name)?.rest ?? name).replaceAll("_", " ");
    const packWords = slugOf(`${this.pack.name} ${this.pack.title}`).split("-");
    const isCommon = (word: string) => packWords.includes(word) || COMMON_WORDS.has(word.replace(/\d+$/, ""));
    const words = slugOf(rest).split("-");
    // A number alone may be a pupil's number, but not in "homework 3".
    const isNobody = words.some(isCommon) && words.every((word) => isCommon(word) || /^\d+$/.test(word));
    return isNobody || !slugOf(rest) ? undefined : tidiedName(rest);
  }
}

const folderOf = ({ source, path }: Clues) => [...source, ...path.slice(0, -1)].join("/");

function moodleMarkOf({ source, path }: Clues): { name: string; id: string } | undefined {
  const match = [...source, ...path].map((name) => MOODLE.exec(name) ?? MOODLE.exec(stemOf(name))).findLast(Boolean);
  return match ? { name: tidiedName(match[1].replaceAll("_", " ")), id: match[2] } : undefined;
}
