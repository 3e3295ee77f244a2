import type { Problem } from "../../base/problem.js";
import { capitalised, listed, printable } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import { sizeOf } from "../../language/ast.js";
import { formatCommand } from "../../language/print.js";
import { MAX_STARS, starsFor } from "../../play/score.js";
import type { Finding } from "../../solver/finding.js";
import { type Bench, blockedMove, placeOfProblem, type Trial } from "../../workbench/bench.js";
import { rewrittenTo } from "../../workbench/follow.js";
import { spliced } from "../../workbench/motions.js";
import { type Completion, completeProgram, filledIn } from "../../workbench/words.js";
import { replaced, tidied, type Writing } from "../../workbench/writing.js";
import { type Message, say } from "../command.js";
import { presentationOf } from "../games/index.js";
import type { Coaching } from "../win-card.js";
import { whySkipped } from "./explain.js";
import { suggestImprovement } from "./improve.js";

/** Coaching searches for a shorter way to write the route, and that must not hold up a key. */
const MOST_STEPS_COACHED = 150;

const coached = new WeakMap<Trial, Coaching>();

/** For a program that wins short of three stars: what to try. */
export function coachingAt({ problem, trial }: Bench, par: Finding | undefined): Coaching | undefined {
  const { game, program } = trial;
  const { state, rules } = game;
  if (problem || !par || state.ending !== "won" || state.steps > MOST_STEPS_COACHED) return undefined;
  if (starsFor(rules, { ...state, size: sizeOf(program) }, par) === MAX_STARS) return undefined;
  if (!coached.has(trial)) coached.set(trial, suggestImprovement(game, program, par));
  return coached.get(trial);
}

function describeEnd(trial: Trial): Message {
  const { game, moves } = trial;
  const { player, goal } = gameOf(game.map).words;
  const blocked = blockedMove(trial);
  if (blocked)
    return say("error", `A wall blocks ${formatCommand(blocked.instruction.action)}, at the × on the board.`);
  if (game.state.ending === "won") return say("good", `This reaches the ${goal}! Press Enter to run it.`);
  if (game.state.ending) return say("warning", presentationOf(game.map).lost?.(game) ?? "");
  if (moves.length === 0) return say("plain", "Write your program here. The board shows what it will do.");
  return say("plain", `The ${player} is not at the ${goal} yet. What comes next?`);
}

/** The words that the one before the cursor may become. None once it is whole. */
function completionAt({ writing: { text, cursor } }: Bench): Completion | undefined {
  const completion = completeProgram(text.slice(0, cursor));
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

/** A longer one would push the rest of the message out of view. */
const LONGEST_QUOTED = 60;

/** The place is left out, since it is marked in the text itself. */
function describeSlip({ message, suggestion }: Problem): Message[] {
  const cause = message.replace(/^line \d+, column \d+: /, "").replace(/ Did you mean .*$/s, "");
  if (!suggestion) return [say("error", capitalised(cause))];
  const isQuoted = suggestion.length <= LONGEST_QUOTED && !suggestion.includes("\n");
  const offer = isQuoted ? `Press Tab for ${printable(suggestion)}` : "Press Tab to mend it.";
  return [say("error", capitalised(cause)), say("warning", offer)];
}

/** What the program editor says about the text as it stands. */
export function describeBench(bench: Bench, par: Finding | undefined): Message[] {
  const { problem, trial } = bench;
  if (isMidWord(bench))
    return [say("quiet", `Go on typing, or press Tab: ${listed(completionAt(bench)?.candidates ?? [])}`)];
  if (problem) return describeSlip(problem);
  const coaching = coachingAt(bench, par);
  if (coaching) return [describeEnd(trial), say("warning", adviceOf(coaching))];
  const skipped = trial.moves.find(({ event }) => event === "skipped");
  if (!skipped) return [describeEnd(trial)];
  return [
    describeEnd(trial),
    say("warning", `${formatCommand(skipped.instruction.action)} is skipped: ${whySkipped(skipped)}.`),
  ];
}

function adviceOf({ text, program }: Coaching): string {
  return program ? `${text} (Tab does it)` : text;
}
