export interface Line {
  readonly code: string;
  /** With its `//`; empty if there is none. */
  readonly comment: string;
}

export function splitLine(text: string): Line {
  const at = text.indexOf("//");
  return at < 0 ? { code: text, comment: "" } : { code: text.slice(0, at), comment: text.slice(at) };
}

/** A command or a part of one, such as `Loop<3><` or `>`. */
export interface Piece {
  readonly text: string;
  /** The line, from 0, on which the player wrote it. */
  readonly line: number;
}

export interface Pieces {
  readonly main: readonly Piece[];
  /** The `with` and all that follows it. */
  readonly functions: readonly Piece[];
}

export function joinPieces(texts: readonly string[]): string {
  return texts.join(" ").replaceAll("< ", "<").replaceAll(" >", ">");
}

/** Puts each piece on the line where the player wrote it. */
export function layOut({ main, functions }: Pieces, lines: readonly Line[]): string {
  const rows = lines.map((line) => ({ ...line, words: [] as string[] }));
  /** No piece can go above the one before it. This returns the line of the last. */
  function place(pieces: readonly Piece[], top: number): number {
    let row = top;
    for (const { text, line } of pieces) {
      row = Math.max(row, line);
      rows[row].words.push(text);
    }
    return row;
  }
  const lastLine = place(main, 0);

  if (functions.length > 0) {
    const from = functions[0].line;
    const own = rows.slice(from, Math.max(...functions.map(({ line }) => line)) + 1);
    // Functions must come last. If they have lines to themselves those move there whole, and so keep their comments.
    const movesWhole = from < lastLine && own.every(({ words }) => words.length === 0);
    place(functions, movesWhole ? from : lastLine);
    if (movesWhole) {
      rows.splice(lastLine + 1, 0, ...own);
      rows.splice(from, own.length);
    }
  }

  return rows
    .flatMap(({ code, comment, words }) => {
      const text = `${joinPieces(words)} ${comment}`.trim();
      if (text) return /^[ \t]*/.exec(code)?.[0] + text;
      return code.trim() ? [] : "";
    })
    .join("\n")
    .trim();
}
