import { dirname, relative, resolve, sep } from "node:path";
import { groupBy } from "../base/group.js";
import { HAND_IN_LIMIT } from "../base/limits.js";
import type { Problem } from "../base/problem.js";
import { attemptAsync } from "../base/problem.js";
import { compareNaturally } from "../base/text.js";
import type { Answer } from "../course/hand-in.js";
import { holdsProgram, parseHandIn } from "../course/hand-in.js";
import type { NamedMap, Pack, Unread } from "../course/pack.js";
import { checkNameIsText, plainTextOf } from "../course/plain-text.js";
import { PuzzleNames } from "../course/puzzle-names.js";
import { kindAt } from "../store/find-map.js";
import type { Found } from "../store/gather.js";
import { gather } from "../store/gather.js";
import { tryText } from "../workbench/trial.js";
import { personKey } from "./roster.js";
import type { Clues } from "./whose.js";
import { Attribution, stemOf } from "./whose.js";

/** All that one pupil has handed in. */
export interface Submission {
  readonly name: string;
  readonly programs: ReadonlyMap<NamedMap, readonly string[]>;
}

export interface Collected {
  readonly submissions: readonly Submission[];
  readonly absent: readonly string[];
  readonly unread: readonly Unread[];
}

/** Hears how far a long job has come. */
export type OnProgress = (doing: string, done: number, total: number) => void;

interface Paper extends Clues {
  readonly answers: readonly (Pick<Answer, "pupil" | "program"> & { readonly level: NamedMap })[];
  readonly faults: readonly Unread[];
}

async function readText({ file, read }: Found): Promise<string> {
  checkNameIsText(file);
  return plainTextOf(await read(HAND_IN_LIMIT));
}

/** Sorts a hand-in's answers to their puzzles. `named` is the puzzle that its file is named after. */
function sortAnswers(text: string, names: PuzzleNames, named: NamedMap | undefined, pack: Pack) {
  const [lead, ...labelled] = parseHandIn(text);
  const answers: Paper["answers"][number][] = [];
  const problems: Problem[] = [];
  const complain = (code: string, line: number, message: string) =>
    problems.push({ code, message: `line ${line}: ${message}`, line });
  // Above the first puzzle, words that are no program are a title or a greeting.
  const isProgram =
    holdsProgram(lead.program) &&
    (labelled.length === 0 || pack.levels.some(({ map }) => tryText(map, lead.program).ok));
  if (named && (isProgram || labelled.length === 0))
    answers.push({ pupil: lead.pupil, program: lead.program, level: named });
  else if (isProgram) {
    const advice = `Put a line such as "puzzle: ${pack.levels[0].name}" above it, or name the file after the puzzle.`;
    complain("no-puzzle", lead.line, `It does not say which puzzle this is for. ${advice}`);
  } else if (labelled.length === 0 && !lead.pupil) problems.push({ code: "empty", message: "It is empty." });
  for (const answer of labelled.filter(({ program }) => holdsProgram(program))) {
    const level = names.find(answer.puzzle ?? "");
    if (level) answers.push({ pupil: answer.pupil, program: answer.program, level });
    else complain("unknown-puzzle", answer.line, names.describeUnknown(answer.puzzle ?? ""));
  }
  return { signed: lead.pupil, answers, problems };
}

async function readPaper(found: Found, source: readonly string[], pack: Pack, names: PuzzleNames): Promise<Paper> {
  const { file, path } = found;
  const named =
    names.findInFileName(stemOf(path.at(-1) ?? ""))?.level ?? (pack.levels.length === 1 ? pack.levels[0] : undefined);
  const text = await attemptAsync(() => readText(found));
  const { signed, answers, problems } = text.ok
    ? sortAnswers(text.value, names, named, pack)
    : { signed: undefined, answers: [], problems: [text.error] };
  const faults = problems.map((error) => ({ file, error }));
  return { path, source, signed, answers, puzzles: answers.map(({ level }) => level), faults };
}

/** The folders of an argument, as far as they lie below the current one. */
function foldersOf(argument: string): string[] {
  const folder = kindAt(argument) === "folder" ? argument : dirname(argument);
  const parts = relative(".", folder).split(sep);
  return parts[0] === ".." || parts[0] === "" ? resolve(folder).split(sep).slice(-1) : parts;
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
  for (const { found, source } of files) {
    papers.push(await readPaper(found, source, pack, names));
    onProgress?.("Reading files", papers.length, files.length);
  }

  const listed = new Map(roster.map((name) => [personKey(name), name]));
  const attribution = new Attribution(papers, pack, names, (name) => listed.has(personKey(name)));
  const pupils = new Map<string, { name: string; programs: Map<NamedMap, string[]> }>();
  function pupilCalled(name: string) {
    const key = personKey(name);
    const pupil = pupils.get(key) ?? { name: listed.get(key) ?? name, programs: new Map<NamedMap, string[]>() };
    pupils.set(key, pupil);
    return pupil;
  }
  for (const paper of papers) {
    for (const [signed, answers] of groupBy(paper.answers, ({ pupil }) => pupil)) {
      const { programs } = pupilCalled(attribution.nameFor(paper, signed));
      for (const { level, program } of answers) programs.set(level, [...(programs.get(level) ?? []), program]);
    }
    // Whoever has handed in something is not absent, even if none of it can be marked.
    const sender =
      paper.answers.length === 0 &&
      (paper.signed ? attribution.nameFor(paper, paper.signed) : attribution.knownName(paper));
    if (sender) pupilCalled(sender);
  }
  return {
    submissions: [...pupils.values()].sort((a, b) => compareNaturally(a.name, b.name)),
    absent: [...listed].filter(([key]) => !pupils.has(key)).map(([, name]) => name),
    unread: papers.flatMap(({ faults }) => faults),
  };
}
