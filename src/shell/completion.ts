import { KEYWORDS } from "../language/syntax-error.js";
import type { Services } from "./command.js";
import { commandIn, modeOf } from "./modes.js";
import { mapBehind, type Session } from "./session.js";

export interface Completion {
  /** The end of the text, which each candidate would replace. */
  readonly typed: string;
  readonly candidates: readonly string[];
}

const LANGUAGE = KEYWORDS.map((word) => (word === "Cond" || word === "Loop" ? `${word}<` : word));

/** What Tab can make of the text before the cursor. */
export function complete(services: Services, session: Session, text: string): Completion {
  const { command, argument } = commandIn(session, text);
  const isFirstWord = /^\s*\w*$/.test(text);
  const completes = isFirstWord ? undefined : command?.completes;
  const typed = completes ? argument : (/\w*$/.exec(text.slice(-40))?.[0] ?? "");
  const options = completes
    ? typeof completes === "function"
      ? completes(services, typed)
      : completes
    : [
        ...(isFirstWord ? modeOf(session).commands.map(({ name }) => name) : []),
        ...(mapBehind(session) ? LANGUAGE : []),
      ];
  const loosely = options.filter((option) => option.toLowerCase().startsWith(typed.toLowerCase()));
  const exactly = loosely.filter((option) => option.startsWith(typed));
  return { typed, candidates: [...new Set(exactly.length > 0 ? exactly : loosely)] };
}
