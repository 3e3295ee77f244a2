import { MAX_STARS, starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import { type Bench, placeOfProblem } from "../workbench/bench.js";
import { rewrittenTo } from "../workbench/follow.js";
import { spliced } from "../workbench/motions.js";
import type { Trial } from "../workbench/trial.js";
import { type Completion, completeProgram, filledIn } from "../workbench/words.js";
import { replaced, tidied, type Writing } from "../workbench/writing.js";
import { coachingOn } from "./improve.js";
import type { Coaching } from "./win-card.js";

/** Coaching searches for a shorter way to write the route, and that must not hold up a key. */
const MOST_STEPS_COACHED = 150;

const coached = new WeakMap<Trial, Coaching>();

/** For a program that wins short of three stars: what to try. */
export function coachingAt({ problem, trial }: Bench, par: Finding | undefined): Coaching | undefined {
  const { game, program, size } = trial;
  const { state, rules } = game;
  if (problem || !par || state.ending !== "won" || (state.steps > MOST_STEPS_COACHED && !rules.isOpen))
    return undefined;
  if (starsFor(rules, { ...state, size }, par) === MAX_STARS) return undefined;
  if (!coached.has(trial)) coached.set(trial, coachingOn(game, program, par));
  return coached.get(trial);
}

/** The words that the one before the cursor may become. None once it is whole. */
export function completionAt({ writing: { text, cursor }, trial }: Bench): Completion | undefined {
  const completion = completeProgram(trial.game.map, text.slice(0, cursor));
  const { typed, candidates } = completion;
  const isWhole = candidates.some((word) => word.toLowerCase() === typed.toLowerCase());
  return typed && candidates.length > 0 && !isWhole && !/^[\w<{]/.test(text.slice(cursor)) ? completion : undefined;
}

/** Whether all that is wrong is a word that is still being typed. That is no mistake, and is not marked as one. */
export function isMidWord(bench: Bench): boolean {
  const { problem, writing } = bench;
  const typed = completionAt(bench)?.typed;
  if (!problem || !typed) return false;
  const { start } = placeOfProblem(writing.text, problem);
  return start >= writing.cursor - typed.length && start <= writing.cursor;
}

/** What Tab would do. */
export interface Remedy {
  readonly name: string;
  apply(writing: Writing): Writing;
}

function finishing(completion: Completion): Remedy {
  function apply(writing: Writing): Writing {
    const word = filledIn(completion, writing.text.slice(writing.cursor));
    const { text, cursor } = spliced(writing, writing.cursor - completion.typed.length, word);
    return replaced(writing, text, cursor);
  }
  return { name: "finish", apply };
}

export function remedyAt(bench: Bench, par: Finding | undefined): Remedy | undefined {
  const completion = completionAt(bench);
  if (completion && isMidWord(bench)) return finishing(completion);
  const suggestion = bench.problem?.suggestion;
  if (suggestion) return { name: "mend it", apply: (writing) => replaced(writing, tidied(suggestion)) };
  const mended = coachingAt(bench, par)?.program;
  if (mended) return { name: "use it", apply: (writing) => rewrittenTo(writing, mended) };
  return completion && finishing(completion);
}
