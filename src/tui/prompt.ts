import type { Completion } from "../shell/completion.js";

/** The line being typed, split at the cursor, and the lines typed before it. */
export interface Prompt {
  readonly before: string;
  readonly after: string;
  readonly history: readonly string[];
  /** While history is being browsed: which line is shown, and the unfinished one to come back to. */
  readonly recalled?: { readonly index: number; readonly draft: string };
}

export const EMPTY_PROMPT: Prompt = { before: "", after: "", history: [] };

const HISTORY_LENGTH = 500;

export function textOf({ before, after }: Prompt): string {
  return before + after;
}

export function insert(prompt: Prompt, text: string): Prompt {
  return { ...prompt, before: prompt.before + text, recalled: undefined };
}

/** The prompt once its line has been sent. */
export function accepted(prompt: Prompt): Prompt {
  const line = textOf(prompt);
  const isNew = line.trim() && line !== prompt.history.at(-1);
  return { ...EMPTY_PROMPT, history: isNew ? [...prompt.history, line].slice(-HISTORY_LENGTH) : prompt.history };
}

function recall(prompt: Prompt, step: number): Prompt {
  const { history, recalled = { index: history.length, draft: textOf(prompt) } } = prompt;
  const index = recalled.index + step;
  if (index < 0 || index > history.length) return prompt;
  if (index === history.length) return { history, before: recalled.draft, after: "" };
  return { history, before: history[index], after: "", recalled: { ...recalled, index } };
}

/** How far a motion goes from the cursor, in UTF-16 units; negative is leftwards. */
type Reach = (prompt: Prompt) => number;

const lengthOf = (pattern: RegExp, text: string) => pattern.exec(text)?.[0].length ?? 0;
const characterLeft: Reach = ({ before }) => -lengthOf(/.$/su, before.slice(-2));
const characterRight: Reach = ({ after }) => lengthOf(/^./su, after);
const wordLeft: Reach = ({ before }) => -lengthOf(/\S*\s*$/, before.slice(-200));
const wordRight: Reach = ({ after }) => lengthOf(/^\s*\S*/, after);
const lineStart: Reach = ({ before }) => -before.length;
const lineEnd: Reach = ({ after }) => after.length;

const move = (reach: Reach) => (prompt: Prompt) => {
  const cursor = prompt.before.length + reach(prompt);
  return { ...prompt, before: textOf(prompt).slice(0, cursor), after: textOf(prompt).slice(cursor) };
};

const erase = (reach: Reach) => (prompt: Prompt) => {
  const moved = move(reach)(prompt);
  const { history } = prompt;
  return reach(prompt) < 0
    ? { history, before: moved.before, after: prompt.after }
    : { history, before: prompt.before, after: moved.after };
};

const EDITS: readonly [keys: string[], edit: (prompt: Prompt) => Prompt][] = [
  [["left", "ctrl-b"], move(characterLeft)],
  [["right", "ctrl-f"], move(characterRight)],
  [["ctrl-left", "alt-left", "alt-b"], move(wordLeft)],
  [["ctrl-right", "alt-right", "alt-f"], move(wordRight)],
  [["home", "ctrl-a"], move(lineStart)],
  [["end", "ctrl-e"], move(lineEnd)],
  [["backspace"], erase(characterLeft)],
  [["delete", "ctrl-d"], erase(characterRight)],
  [["ctrl-w", "alt-backspace"], erase(wordLeft)],
  [["ctrl-u"], erase(lineStart)],
  [["ctrl-k"], erase(lineEnd)],
  [["up", "ctrl-p"], (prompt) => recall(prompt, -1)],
  [["down", "ctrl-n"], (prompt) => recall(prompt, 1)],
  [["escape", "ctrl-c"], ({ history }) => ({ ...EMPTY_PROMPT, history })],
];

/** A control key that the prompt has no use for, and so leaves to the screen. */
export function isShortcut(key: string): boolean {
  return key.startsWith("ctrl-") && !EDITS.some(([keys]) => keys.includes(key));
}

export function edit(prompt: Prompt, key: string): Prompt {
  return EDITS.find(([keys]) => keys.includes(key))?.[1](prompt) ?? prompt;
}

/** Fills in as much as all candidates share, and a space once a word is whole. */
export function completed(prompt: Prompt, { typed, candidates }: Completion): Prompt {
  if (candidates.length === 0) return prompt;
  let shared = candidates[0];
  while (!candidates.every((candidate) => candidate.startsWith(shared))) shared = shared.slice(0, -1);
  if (shared.length < typed.length) return prompt;
  const space = candidates.length === 1 && !/[/<]$/.test(shared) && !/^[\s>}]/.test(prompt.after) ? " " : "";
  return insert({ ...prompt, before: prompt.before.slice(0, prompt.before.length - typed.length) }, shared + space);
}
