import { formatCommand } from "../print.js";
import type { Reading } from "./reading.js";

export interface Line {
  readonly code: string;
  /** With its `//`; empty if there is none. */
  readonly comment: string;
}

export function splitLine(text: string): Line {
  const at = text.indexOf("//");
  return at < 0 ? { code: text, comment: "" } : { code: text.slice(0, at), comment: text.slice(at) };
}

/** Prints each command in its usual form, on the line where the player began it. */
export function layOut({ commands, definition }: Reading, lines: readonly Line[]): string {
  const rows = lines.map((line) => ({ ...line, words: [] as string[] }));
  for (const { command, line } of commands) rows[line].words.push(formatCommand(command));

  if (definition) {
    const lastLine = commands.at(-1)?.line ?? 0;
    const { line: from, body } = definition;
    const own = rows.slice(from, body[body.length - 1].line + 1);
    // The function must come last. If it has lines to itself they move there whole, and so keep their comments.
    const movesWhole = from < lastLine && own.every(({ words }) => words.length === 0);
    const rowAt = (line: number) => rows[movesWhole ? line : Math.max(line, lastLine)];
    rowAt(from).words.push("with");
    for (const { command, line } of body) rowAt(line).words.push(formatCommand(command));
    if (movesWhole) {
      rows.splice(lastLine + 1, 0, ...own);
      rows.splice(from, own.length);
    }
  }

  return rows
    .flatMap(({ code, comment, words }) => {
      const text = [...words, comment].join(" ").trimEnd();
      if (text) return /^[ \t]*/.exec(code)?.[0] + text;
      return code.trim() ? [] : "";
    })
    .join("\n")
    .trim();
}
