import { dirname, relative, resolve, sep } from "node:path";
import { groupBy } from "../base/group.js";
import { compareNaturally, listed, printable } from "../base/text.js";
import type { NamedMap, Pack, Unread } from "../course/pack.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { kindAt } from "../store/find-map.js";
import { type Found, gather } from "../store/gather.js";
import { type Paper, readPaper } from "./paper.js";
import { listOfNames, personKey, Roster } from "./roster.js";
import { Attribution } from "./whose.js";

/** All that one pupil has handed in. */
export interface Submission {
  readonly name: string;
  readonly programs: ReadonlyMap<NamedMap, readonly string[]>;
}

interface Gathering extends Submission {
  readonly programs: Map<NamedMap, string[]>;
  /** Where files with this very name lie. A Sam in 7A and a Sam in 7B may be two pupils. */
  readonly folders: Set<string>;
}

export interface Collected {
  readonly submissions: readonly Submission[];
  readonly absent: readonly string[];
  readonly unread: readonly Unread[];
  /** What the teacher should look at, since it may have gone to the wrong pupil. */
  readonly toCheck: readonly string[];
}

/** Hears how far a long job has come. */
export type OnProgress = (doing: string, done: number, total: number) => void;

/** The folders of an argument, as far as they lie below the current one. */
function foldersOf(argument: string): string[] {
  const folder = kindAt(argument) === "folder" ? argument : dirname(argument);
  const parts = relative(".", folder).split(sep);
  return parts[0] === ".." || parts[0] === "" ? resolve(folder).split(sep).slice(-1) : parts;
}

function doubtsAbout(roster: Roster, pupils: readonly Gathering[]): string[] {
  const strangers = pupils.filter(({ name }) => roster.names.length > 0 && !roster.find(name)).map(({ name }) => name);
  const scattered = pupils.filter(({ folders }) => folders.size > 1);
  return [
    ...roster.repeated.map((name) => `${name} is on the roster more than once. Pupils of one name share a row.`),
    ...(strangers.length > 0 ? [`Not on the roster: ${listOfNames(strangers)}.`] : []),
    ...scattered.map(
      ({ name, folders }) => `${name} has work in ${printable(listed([...folders], "and"))}. It counts as one pupil's.`,
    ),
  ];
}

function byPupil(papers: readonly Paper[], pack: Pack, names: PuzzleNames, roster: Roster): Collected {
  const attribution = new Attribution(papers, pack, names, roster);
  const pupils = new Map<string, Gathering>();
  function pupilCalled(given: string): Gathering {
    const listedAs = roster.find(given);
    const key = listedAs ? `listed ${listedAs}` : personKey(given);
    const pupil = pupils.get(key) ?? { name: listedAs ?? given, programs: new Map(), folders: new Set() };
    pupils.set(key, pupil);
    return pupil;
  }
  for (const paper of papers) {
    for (const [signed, answers] of groupBy(paper.answers, ({ pupil }) => pupil)) {
      const { name, programs, folders } = pupilCalled(attribution.nameFor(paper, signed));
      if (personKey(name) === personKey(paper.stem) && !names.find(paper.path.at(-2) ?? ""))
        folders.add(dirname(paper.file));
      for (const { level, program } of answers) programs.set(level, [...(programs.get(level) ?? []), program]);
    }
    // Whoever has handed in something is not absent, even if none of it can be marked.
    const sender = paper.answers.length === 0 && attribution.sureName(paper, paper.signed);
    if (sender) pupilCalled(sender);
  }
  const submissions = [...pupils.values()].sort((a, b) => compareNaturally(a.name, b.name));
  return {
    submissions,
    absent: roster.names.filter((name) => !pupils.has(`listed ${name}`)),
    unread: papers.flatMap(({ file, problems }) => problems.map((error) => ({ file, error }))),
    toCheck: [...attribution.doubts, ...doubtsAbout(roster, submissions)],
  };
}

export interface Collection {
  readonly pack: Pack;
  /** Files, folders and zips. */
  readonly sources: readonly string[];
  readonly roster?: readonly string[];
  /** The teacher's own files, which may lie among the pupils'. */
  readonly leaveOut?: readonly string[];
}

/** Reads all that a class has handed in, and sorts it by pupil. A file that cannot be used stops nothing. */
export async function collect(
  { pack, sources, roster = [], leaveOut = [] }: Collection,
  onProgress?: OnProgress,
): Promise<Collected> {
  const names = new PuzzleNames(pack.levels);
  const teachers = new Set(leaveOut.map((path) => resolve(path)));
  const files: { found: Found; source: string[] }[] = [];
  for (const argument of sources) {
    const source = foldersOf(argument);
    for (const found of await gather(argument, teachers)) files.push({ found, source });
  }
  const papers: Paper[] = [];
  for (const [index, { found, source }] of files.entries()) {
    const paper = await readPaper(found, source, pack, names);
    if (paper) papers.push(paper);
    onProgress?.("Reading files", index + 1, files.length);
  }
  return byPupil(papers, pack, names, new Roster(roster));
}
