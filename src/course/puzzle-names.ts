import { groupBy } from "../base/group.js";
import { didYouMean } from "../base/spelling.js";
import { quoted, slugOf } from "../base/text.js";
import type { NamedMap } from "./pack.js";

/** "03-stairs" and "3-stairs" are one name. */
const spelling = (name: string) => slugOf(name.replace(/\.txt$/i, "")).replace(/(^|-)0+(?=\d)/g, "$1");

/** The number that each puzzle goes by: the one in its name if all have their own, and otherwise its place in the pack. */
export function numbersOf(levels: readonly NamedMap[]): number[] {
  const own = levels.map(({ name }) => Number(/^\d{1,6}(?![-_. ]?\d)/.exec(name)?.[0]));
  return own.some(Number.isNaN) || new Set(own).size < own.length ? levels.map((_, index) => index + 1) : own;
}

/** A puzzle that is named in a file's name, and what else that says. */
export interface InFileName {
  readonly level: NamedMap;
  readonly rest: string;
  readonly isByNumber: boolean;
}

/** Finds a pack's puzzles by what pupils call them. */
export class PuzzleNames {
  private readonly exact: Map<string, NamedMap>;
  /** The surest kind of name comes first: the whole name, its number, the figures that it begins with, its words, and last the title. */
  private readonly tables: Map<string, NamedMap[]>[];

  constructor(private readonly levels: readonly NamedMap[]) {
    const numbers = new Map(numbersOf(levels).map((number, index) => [levels[index], number]));
    const kinds: ((level: NamedMap) => string)[] = [
      ({ name }) => name,
      (level) => String(numbers.get(level)),
      ({ name }) => /^[\d\W_]*/.exec(name)?.[0] ?? "",
      ({ name }) => name.replace(/^[\d\W_]*/, ""),
      ({ map }) => map.title ?? "",
    ];
    this.exact = new Map(levels.map((level) => [level.name, level]));
    this.tables = kinds.map((kind) => groupBy(levels, (level) => spelling(kind(level))));
  }

  /** The one puzzle that a name fits. */
  find(name: string): NamedMap | undefined {
    const wanted = spelling(name);
    const [fitting] = wanted ? this.tables.flatMap((table) => (table.has(wanted) ? [table.get(wanted)] : [])) : [];
    return this.exact.get(name) ?? (fitting?.length === 1 ? fitting[0] : undefined);
  }

  /** The puzzle that a folder is named after. A mere number may count pupils or weeks. */
  findByFolder(name: string): NamedMap | undefined {
    return /\p{L}/u.test(name) ? this.find(name) : undefined;
  }

  /** The puzzle that a file is named after, and what else its name says: `Ada_1-stairs` gives "Ada". */
  findInFileName(stem: string): InFileName | undefined {
    const words = stem.split(/[\s_-]+/);
    // All of it is tried first, then ever shorter endings and beginnings.
    for (let cut = 0; cut < words.length; cut++) {
      const ways = [
        [words.slice(cut), words.slice(0, cut)],
        [words.slice(0, words.length - cut), words.slice(words.length - cut)],
      ];
      for (const [name, others] of ways) {
        const level = this.find(name.join("-").replace(/^(puzzle|level)(?=\d)/i, ""));
        const isByNumber = !/\p{L}/u.test(name.join(""));
        // A number after other words may count pupils or weeks, unless it is set apart as in "Ada_1" or "Ben puzzle 1".
        const isLooseNumber = isByNumber && cut > 0 && !/(puzzle|level)[ _-]*\d+$|_\d+$/i.test(stem);
        if (level && !isLooseNumber) return { level, rest: others.join(" "), isByNumber };
      }
    }
    return undefined;
  }

  describeUnknown(name: string): string {
    const names = this.levels.map((level) => level.name);
    return `There is no puzzle ${quoted(name)}.${didYouMean(name, names)}`;
  }
}
