import type P from "parsimmon";

export type Parsed<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly offset: number; readonly expected: string[] };

/**
 * Runs a parser over all of `source`. The parser has to accept a space at the end, because one is added: Parsimmon
 * uses a text that fails as a key in a plain object, so a text such as `__proto__` or `constructor` would have it
 * write into objects that the whole process shares. No such name ends with a space.
 */
export function parseWhole<T>(parser: P.Parser<T>, source: string): Parsed<T> {
  const result = parser.parse(`${source} `);
  if (result.status) return { ok: true, value: result.value };
  return { ok: false, offset: Math.min(result.index.offset, source.length), expected: result.expected };
}
