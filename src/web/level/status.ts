import { describeBench, type Prompts } from "../../coach/bench-status.js";
import { type Message, say } from "../../coach/message.js";
import { describeRuns } from "../../coach/runs.js";
import { describeStop } from "../../coach/stepper.js";
import type { Finding } from "../../solver/finding.js";
import type { Bench } from "../../workbench/bench.js";
import { hasSpareBlocks } from "../blocks/shapes.js";
import type { Settings } from "../settings.js";
import type { Playback } from "./use-playback.js";

const PROMPTS: Omit<Prompts, "toBegin"> = {
  toRun: "Press Run.",
  wins: "This wins, so you can press Run.",
  toFinish: (words) => `Go on typing: ${words}`,
  toMend: (corrected) => (corrected ? `Did you mean ${corrected}?` : "The button can mend it."),
  toImprove: "",
};

const TO_BEGIN = { Blocks: "Tap a block, or drag it under Start.", Text: "Type your program, or tap the words." };

/** By the code of an error: what to say where blocks are only not finished yet. */
const HUNGRY: Partial<Record<string, string>> = {
  "loop-length": "A loop holds exactly two moves. Put them inside it.",
  "empty-block":
    "The marked block is empty. Put something inside it. A tapped block goes to the +. To move the +, tap a block in your program.",
  "empty-function": "The function is empty. Put its moves inside it.",
  "undefined-function": 'Now say what the function does: add its block that ends in "means".',
};

/** Nothing unless the program's only fault is a block that lacks something. */
export function aboutUnfinished({ problem }: Bench, editor: Settings["editor"]): string | undefined {
  return editor === "Blocks" && problem ? HUNGRY[problem.code] : undefined;
}

/** What is said of the program as it stands. */
export function describeProgram(bench: Bench, par: Finding | undefined, editor: Settings["editor"]): Message[] {
  const unfinished = aboutUnfinished(bench, editor);
  if (unfinished) return [say("plain", unfinished)];
  const messages = describeBench(bench, par, { ...PROMPTS, toBegin: TO_BEGIN[editor] });
  const hasSpare = editor === "Blocks" && hasSpareBlocks(bench.writing.text);
  return hasSpare ? [...messages, say("quiet", "Pale blocks are not joined to Start, so they do nothing.")] : messages;
}

/** What is said of the beat on show, or of the whole run once it is over. */
export function describePlayback({ trial, stepper, position, state }: Playback): Message[] {
  const isOver = position === stepper.stops.length && state === "resting";
  if (isOver) return trial.game.state.ending === "won" ? [say("good", "The ball is home!")] : describeRuns(trial);
  const stop = stepper.stops[position - 1];
  return stop ? describeStop(stepper, stop, position) : [say("plain", "Here we go!")];
}

export const spoken = (messages: readonly Message[]) =>
  messages.map(({ text }) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(" ");
