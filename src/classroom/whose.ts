import { basename } from "node:path";
import { groupBy } from "../base/group.js";
import { remembering } from "../base/once.js";
import { printable } from "../base/text.js";
import { tidiedName } from "../course/hand-in.js";
import type { NamedMap, Pack } from "../course/pack.js";
import type { PuzzleNames } from "../course/puzzle-names.js";
import { personIn, type Sender, senderIn, stemOf } from "./file-names.js";
import { personKey, type Roster, wordsOfName } from "./roster.js";

/** A file, as far as it matters for telling whose it is. */
export interface Clues {
  readonly file: string;
  /** The folders of the argument that it came from. Files of one argument share this very list. */
  readonly source: readonly string[];
  /** The folders that it was found in below that, and last its own name. */
  readonly path: readonly string[];
  /** What its own name says besides the puzzle. */
  readonly stem: string;
  /** From its `name:` line. */
  readonly signed?: string;
  readonly puzzles: readonly NamedMap[];
}

interface Folder {
  readonly path: string;
  /** Who it may be named after. */
  readonly person?: string;
}

/** A file, with the people that may be named on the way to it. */
interface Traced extends Clues {
  readonly sender?: Sender;
  /** The outermost comes first. */
  readonly folders: readonly Folder[];
  /** Who the file itself may be named after. */
  readonly person?: string;
}

/** Whether one puzzle is answered by files that are of different people, as `personOf` sees it. */
function haveRivalAnswers(files: readonly Traced[], personOf: (file: Traced) => unknown): boolean {
  const answers = files.flatMap((file) => file.puzzles.map((puzzle) => ({ puzzle, person: personOf(file) })));
  const known = answers.filter(({ person }) => person !== undefined);
  const byPuzzle = [...groupBy(known, ({ puzzle }) => puzzle).values()];
  return byPuzzle.some((group) => group.some(({ person }) => person !== group[0].person));
}

/** The name that these files are signed with, if all that are signed agree. */
function soleSignature(files: readonly Traced[]): string | undefined {
  const [first, ...others] = files.flatMap(({ signed }) => signed ?? []);
  return others.every((other) => personKey(other) === personKey(first)) ? first : undefined;
}

function isPartOf(short: string, full: string): boolean {
  return wordsOfName(short).every((word) => wordsOfName(full).includes(word));
}

/** What all the files in a folder, at any depth, say about it together. */
function surveyOf(path: string, files: readonly Traced[]) {
  function personInside({ signed, folders, person }: Traced): string | undefined {
    const inner = folders.slice(folders.findIndex((folder) => folder.path === path) + 1);
    const name = signed ?? inner.find((folder) => folder.person)?.person ?? person;
    return name && personKey(name);
  }
  return {
    fileCount: files.length,
    signature: soleSignature(files),
    holdsSeveralPupils: haveRivalAnswers(files, personInside),
    hasPuzzleTwice: haveRivalAnswers(files, (file) => file),
  };
}

/**
 * Works out whose each file is. To put two pupils' work under one name is the worst mistake here, so where it is in doubt
 * files are kept apart, and the teacher is told.
 */
export class Attribution {
  readonly doubts = new Set<string>();
  private readonly traced: Map<Clues, Traced>;
  private readonly survey: (folder: Folder) => ReturnType<typeof surveyOf>;
  private readonly bySource: Map<readonly string[], Traced[]>;
  private readonly byPerson: Map<string | undefined, Traced[]>;
  /** These two hold the files that a school's system has named a sender for: by that name, and by their signature. */
  private readonly bySender: Map<string, Traced[]>;
  private readonly bySignature: Map<string, Traced[]>;

  constructor(
    all: readonly Clues[],
    pack: Pack,
    names: PuzzleNames,
    private readonly roster: Roster,
  ) {
    const personOfFolder = remembering((name: string) =>
      names.findByFolder(name) ? undefined : personIn(stemOf(name), pack),
    );
    function trace(clues: Clues): Traced {
      const parts = [...clues.source, ...clues.path];
      const folders = parts
        .slice(0, -1)
        .map((name, depth) => ({ path: parts.slice(0, depth + 1).join("/"), person: personOfFolder(name) }));
      return { ...clues, folders, sender: parts.map(senderIn).findLast(Boolean), person: personIn(clues.stem, pack) };
    }
    this.traced = new Map(all.map((clues) => [clues, trace(clues)]));
    const files = [...this.traced.values()];
    const inFolders = groupBy(
      files.flatMap((file) => file.folders.map(({ path }) => ({ path, file }))),
      ({ path }) => path,
    );
    const surveyAt = remembering((path: string) => surveyOf(path, inFolders.get(path)?.map(({ file }) => file) ?? []));
    this.survey = ({ path }) => surveyAt(path);
    this.bySource = groupBy(files, ({ source }) => source);
    this.byPerson = groupBy(files, ({ person }) => person);
    const sent = files.filter(({ sender }) => sender);
    this.bySender = groupBy(sent, ({ sender }) => personKey(sender?.name ?? ""));
    this.bySignature = groupBy(sent, ({ signed }) => personKey(signed ?? ""));
  }

  /** The name of a file's pupil, given the name that the answer is signed with. */
  nameFor(clues: Clues, signed: string | undefined): string {
    return this.sureName(clues, signed) ?? this.guessedName(this.traced.get(clues) as Traced);
  }

  /** Nothing where the name would be a guess from the file's own. */
  sureName(clues: Clues, signed: string | undefined): string | undefined {
    const file = this.traced.get(clues) as Traced;
    if (file.sender) return this.nameOfSender(file, file.sender, signed);
    const innermostFirst = [...file.source, ...file.path.slice(0, -1), file.stem].reverse();
    const listed = innermostFirst.map((text) => this.roster.findWithin(text)).find(Boolean);
    if (!signed) return listed ?? this.nameOfOwnFolder(file);
    // "Ada" in the folder of Ada Lovelace is that Ada, who must not count as absent.
    return listed && !this.roster.find(signed) && isPartOf(signed, listed) ? listed : signed;
  }

  /** The school's system knows who has logged in. A `name:` line counts only where nothing speaks against it. */
  private nameOfSender({ source }: Traced, sender: Sender, signedHere: string | undefined): string {
    // A pupil's number is only the same within one download.
    const isOthers = (file: Traced) => file.source === source && file.sender?.id !== sender.id;
    const ofThisName = this.bySender.get(personKey(sender.name)) ?? [];
    const own = ofThisName.some(isOthers) ? `${sender.name} (${sender.id})` : sender.name;
    const signed = signedHere ?? soleSignature(ofThisName.filter((file) => !isOthers(file)));
    if (!signed) return own;
    const isClaimed = [this.bySender, this.bySignature].some((files) => files.get(personKey(signed))?.some(isOthers));
    const listed = this.roster.find(sender.name);
    if (!listed && !isClaimed) return signed;
    if (!isPartOf(signed, listed ?? sender.name))
      this.doubts.add(`${own} has handed in a file that says "name: ${signed}". It counts for ${own}.`);
    return own;
  }

  /** The outermost folder that is named after one person. One that holds all of an argument's files is the class's. */
  private nameOfOwnFolder({ source, folders }: Traced): string | undefined {
    const total = this.bySource.get(source)?.length ?? 0;
    const own = folders
      .slice(source.length)
      .find(
        (folder) => folder.person && this.survey(folder).fileCount < total && !this.survey(folder).holdsSeveralPupils,
      );
    return own && (this.survey(own).signature ?? own.person);
  }

  private guessedName({ file, path, source, folders, person }: Traced): string {
    const nearest = folders.findLast((folder) => folder.person) ?? folders.at(-1);
    // Where each pupil's folder is an argument of its own, a file name that several of them have is the homework's.
    const isElsewhere = (other: Traced) => other.source.join("/") !== source.join("/") && other.folders.at(-1)?.person;
    const isShared = person && nearest?.person && this.byPerson.get(person)?.some(isElsewhere);
    if (person && !isShared) return person;
    if (nearest && !this.survey(nearest).hasPuzzleTwice)
      return this.survey(nearest).signature ?? nearest.person ?? tidiedName(basename(nearest.path));
    this.doubts.add(`Nothing says whose ${printable(file)} is, so it has a row of its own. Give it a "name:" line.`);
    return tidiedName([...(this.bySource.size > 1 ? source : []), ...path].join("/"));
  }
}
