import { groupBy } from "../base/group.js";
import { didYouMean } from "../base/spelling.js";
import { quoted, slugOf } from "../base/text.js";
import type { NamedMap } from "./pack.js";

/** "03-stairs" and "3-stairs" are one name. */
const spelling = (name: string) => slugOf(name.replace(/\.txt$/i, "")).replace(/(^|-)0+(?=\d)/g, "$1");

/** Finds a pack's puzzles by what pupils call them. */
export class PuzzleNames {
  private readonly exact: Map<string, NamedMap>;
  /** The surest kind of name comes first: the whole name, its number, its words, and last the title. */
  private readonly tables: Map<string, NamedMap[]>[];

  constructor(private readonly levels: readonly NamedMap[]) {
    const kinds: ((level: NamedMap) => string)[] = [
      ({ name }) => name,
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

  /** The puzzle that a file is named after, and what else its name says: `Ada_1-stairs` gives "Ada". */
  findInFileName(stem: string): { level: NamedMap; rest: string } | undefined {
    const whole = this.find(stem) ?? this.find(stem.replace(/^(puzzle|level)[ _-]*/i, ""));
    if (whole) return { level: whole, rest: "" };
    const words = stem.split(/[\s_-]+/);
    const [byName] = this.tables;
    for (let cut = 1; cut < words.length; cut++) {
      // The longest ending is tried first, and the longest beginning.
      const ways = [
        [words.slice(cut), words.slice(0, cut)],
        [words.slice(0, -cut), words.slice(-cut)],
      ];
      for (const [name, rest] of ways) {
        const levels = byName.get(spelling(name.join("-")));
        if (levels?.length === 1 && /\p{L}/u.test(name.join(""))) return { level: levels[0], rest: rest.join(" ") };
      }
    }
    return undefined;
  }

  describeUnknown(name: string): string {
    const names = this.levels.map((level) => level.name);
    return `There is no puzzle ${quoted(name)}.${didYouMean(name, names)}`;
  }
}
