import { HAND_IN_LIMIT } from "../base/limits.js";
import { attempt, attemptAsync, type Problem } from "../base/problem.js";
import { type Answer, holdsProgram, parseHandIn } from "../course/hand-in.js";
import type { NamedMap, Pack } from "../course/pack.js";
import { checkNameIsText, plainTextOf } from "../course/plain-text.js";
import type { PuzzleNames } from "../course/puzzle-names.js";
import { parseMap } from "../games/index.js";
import type { Found } from "../store/gather.js";
import { PACK_FILE } from "../store/packs.js";
import { codeInProse, tokensOf } from "../workbench/tokens.js";
import { tryText } from "../workbench/trial.js";
import { stemOf } from "./file-names.js";
import type { Clues } from "./whose.js";

type Sorted = Pick<Answer, "pupil" | "program"> & { readonly level: NamedMap };

/** One file of a pupil's, with its answers sorted to their puzzles. */
export interface Paper extends Clues {
  readonly answers: readonly Sorted[];
  readonly problems: readonly Problem[];
}

const atLine = (code: string, line: number, message: string): Problem => ({
  code,
  message: `line ${line}: ${message}`,
  line,
});

/** A program may stand on its label's own line, as in `puzzle: 1 Right Up`. */
function sorted({ pupil, puzzle = "", program, line }: Answer, names: PuzzleNames): Sorted | Problem | undefined {
  const whole = names.find(puzzle);
  const [, first = "", rest = ""] = (!whole && /^(\S+)\s+(.*)$/.exec(puzzle)) || [];
  const level = whole ?? (tokensOf(rest)[0]?.start === 0 ? names.find(first) : undefined);
  if (!level) return atLine("unknown-puzzle", line, names.describeUnknown(puzzle));
  const text = `${rest}\n${program}`.trim();
  return holdsProgram(text) ? { pupil, level, program: text } : undefined;
}

/** What stands above every `puzzle:` line. `named` is the puzzle that the file is named after. */
function sortedLead(
  { pupil, program }: Answer,
  isAll: boolean,
  named: NamedMap | undefined,
  { levels }: Pack,
): Sorted | Problem | undefined {
  // Above the first puzzle, words that are no program are a title or a greeting.
  const isProgram =
    holdsProgram(program) && (isAll || codeInProse(program).length > 0 || tryText(levels[0].map, program).ok);
  if (named && (isProgram || isAll)) return { pupil, level: named, program };
  const advice = `Put a line such as "puzzle: ${levels[0].name}" above it, or name the file after the puzzle.`;
  if (isProgram) return atLine("no-puzzle", 1, `It does not say which puzzle this is for. ${advice}`);
  return isAll && !pupil ? { code: "empty", message: "It is empty." } : undefined;
}

/** A pupil who zips the whole folder hands the pack's own files back. No program has a wall or a ball in it. */
function isOfPack(fileName: string, text: string): boolean {
  return fileName.toLowerCase() === PACK_FILE || (/^\s*[@*#]/m.test(text) && attempt(() => parseMap(text)).ok);
}

export async function readPaper(
  found: Found,
  source: readonly string[],
  pack: Pack,
  names: PuzzleNames,
): Promise<Paper | undefined> {
  const { file, path } = found;
  const fileName = path.at(-1) ?? "";
  const stem = stemOf(fileName);
  const inName = names.findInFileName(stem);
  const text = await attemptAsync(async () => {
    checkNameIsText(file);
    return plainTextOf(await found.read(HAND_IN_LIMIT));
  });
  if (!text.ok)
    return { file, source, path, stem: inName?.rest ?? stem, puzzles: [], answers: [], problems: [text.error] };
  if (isOfPack(fileName, text.value)) return undefined;

  const [lead, ...labelled] = parseHandIn(text.value);
  const folder = path.at(-2) ?? "";
  const named = inName?.level ?? names.findByFolder(folder) ?? (pack.levels.length === 1 ? pack.levels[0] : undefined);
  const parts = [
    sortedLead(lead, labelled.length === 0, named, pack),
    ...labelled.map((answer) => sorted(answer, names)),
  ].flatMap((part) => part ?? []);
  const answers = parts.filter((part) => "level" in part);
  // A file that names its puzzles inside is not named after one by a mere number: it is "Pupil 2", or "2".
  const isNamedAfterPuzzle = inName && (labelled.length === 0 || !inName.isByNumber);
  return {
    file,
    source,
    path,
    stem: isNamedAfterPuzzle ? inName.rest : stem,
    signed: lead.pupil,
    puzzles: answers.map(({ level }) => level),
    answers,
    problems: parts.filter((part) => "code" in part),
  };
}
