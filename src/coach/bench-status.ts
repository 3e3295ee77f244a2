import type { Problem } from "../base/problem.js";
import { listed, printable } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { formatCommand } from "../language/print.js";
import type { Finding } from "../solver/finding.js";
import { type Bench, placeOfProblem } from "../workbench/bench.js";
import type { Trial } from "../workbench/trial.js";
import { describeDefeat } from "./describe.js";
import { whySkipped } from "./explain.js";
import { type Message, say } from "./message.js";
import { coachingAt, completionAt, isMidWord } from "./remedy.js";
import { describeRuns } from "./runs.js";
import { causeOfSlip } from "./slip.js";

/** How a view tells the player what to press. */
export interface Prompts {
  readonly toBegin: string;
  readonly toRun: string;
  /** What comes before advice on a program that wins. */
  readonly wins: string;
  toFinish(words: string): string;
  /** `corrected` is missing if it is too long to quote. */
  toMend(corrected?: string): string;
  /** What follows advice that the game can follow for the player. */
  readonly toImprove: string;
  /** For a word that is no part of the language, but means something else in this view. */
  aboutWord?(word: string): string | undefined;
}

function describeEnd(trial: Trial, prompts: Prompts): Message[] {
  const { game, runs, size } = trial;
  const wins = runs.length > 1 ? "wins every board" : `reaches the ${gameOf(game.map).words.goal}`;
  if (game.state.ending === "won") return [say("good", `This ${wins}! ${prompts.toRun}`)];
  if (game.state.ending) return [say("warning", describeDefeat(game))];
  if (size === 0) return [say("plain", `${prompts.toBegin} The board shows what it will do.`)];
  return describeRuns(trial);
}

/** The first action that does nothing, though the program goes on. */
function describeWaste({ runs }: Trial): Message[] {
  const wasted =
    runs.length > 1 ? undefined : runs[0].moves.find(({ event }) => event === "skipped" || event === "bumped");
  if (!wasted) return [];
  const what = wasted.event === "skipped" ? `is skipped: ${whySkipped(wasted)}` : "bumps into the wall at the ×";
  return [say("warning", `${formatCommand(wasted.instruction.action)} ${what}.`)];
}

/** A longer one would push the rest of the message out of view. */
const LONGEST_QUOTED = 60;

/** By what has just been typed: the question that the next key answers. */
const QUESTIONS: readonly (readonly [RegExp, string])[] = [
  [/loop\s*[<{]$/i, "How many times? Type a number, and then >"],
  [/until\s*[<{]$/i, "Until which colour? Type p, o, y or g, or t for the target, and then >"],
  [/(cond|if)\s*[<{]$/i, "On which colour? Type p, o, y or g, and then >"],
  [/(loop|cond|if|until)\s*[<{]\w+[>}]$/i, "Now type < and what to do."],
  [/[>}]\s*[<{]$|else\s*[<{]$/i, "What should it do? End it with >"],
];

/** A command that is still being typed is no mistake yet. */
function questionAt({ writing: { text, cursor } }: Bench): string | undefined {
  return QUESTIONS.find(([pattern]) => pattern.test(text.slice(Math.max(0, cursor - 20), cursor)))?.[1];
}

/** The place is left out, since it is marked in the text itself. */
function describeSlip(text: string, problem: Problem, prompts: Prompts): Message[] {
  const { suggestion } = problem;
  const { start, end } = placeOfProblem(text, problem);
  const misplaced = prompts.aboutWord?.(text.slice(start, end).toLowerCase());
  if (misplaced) return [say("warning", misplaced)];
  const cause = causeOfSlip(problem);
  if (!suggestion) return [say("error", cause)];
  const isQuoted = suggestion.length <= LONGEST_QUOTED && !suggestion.includes("\n");
  return [say("error", cause), say("warning", prompts.toMend(isQuoted ? printable(suggestion) : undefined))];
}

/** What the program editor says about the text as it stands. */
export function describeBench(bench: Bench, par: Finding | undefined, prompts: Prompts): Message[] {
  const { problem, trial, writing } = bench;
  if (isMidWord(bench)) return [say("quiet", prompts.toFinish(listed(completionAt(bench)?.candidates ?? [])))];
  const question = problem && questionAt(bench);
  if (question) return [say("plain", question)];
  if (problem) return describeSlip(writing.text, problem, prompts);
  const coaching = coachingAt(bench, par);
  if (!coaching) return [...describeEnd(trial, prompts), ...describeWaste(trial)];
  return [say("warning", `${prompts.wins} ${coaching.text}${coaching.program ? prompts.toImprove : ""}`)];
}
