import { groupBy } from "../base/group.js";
import { slugOf } from "../base/text.js";
/** Going through the capitals brings together such letters as ß and ss. Turkish has two kinds of i. */
export function wordsOfName(name: string): string[] {
  return slugOf(name.toUpperCase()).replaceAll("i\u0307", "i").split("-").filter(Boolean);
}

/** The parts run together, beginning with each in turn: a, b and c give "abc", "bca" and "cab". */
function rotationsOf(parts: readonly string[]): string[] {
  return parts.map((_, cut) => [...parts.slice(cut), ...parts.slice(0, cut)].join(""));
}

const WRITTEN_WITHOUT_SPACES = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー]+$/u;

/** What two spellings of one person's name have in common, whatever their case, accents' encoding and word order. */
export function personKey(name: string): string {
  const words = wordsOfName(name);
  if (!WRITTEN_WITHOUT_SPACES.test(words.join(""))) return words.sort().join(" ") || name;
  // With no spaces to go by, the other word order is one of the name's rotations.
  return rotationsOf([...words.join("")]).sort()[0];
}

const inOrder = (name: string) => wordsOfName(name).join(" ") || name;
const only = (names: readonly string[] = []) => (names.length === 1 ? names[0] : undefined);
const MOST_WORDS_IN_NAME = 5;

/** The names of a class, to look up. */
export class Roster {
  readonly names: readonly string[];
  /** Names that stand on it more than once. Those pupils cannot be told apart by name. */
  readonly repeated: readonly string[];
  private readonly byOrderedKey: Map<string, string[]>;
  private readonly byKey: Map<string, string[]>;
  /** Canvas writes "Ada Lovelace" as `lovelaceada`. */
  private readonly byLetters: Map<string, string[]>;

  constructor(listed: readonly string[]) {
    this.byOrderedKey = groupBy(listed, inOrder);
    const groups = [...this.byOrderedKey.values()];
    this.names = groups.map(([name]) => name);
    this.repeated = groups.filter(({ length }) => length > 1).map(([name]) => name);
    this.byKey = groupBy(this.names, personKey);
    const runTogether = this.names.flatMap((name) =>
      [...new Set(rotationsOf(wordsOfName(name)))].map((letters) => ({ letters, name })),
    );
    const byLetters = [...groupBy(runTogether, ({ letters }) => letters)];
    this.byLetters = new Map(byLetters.map(([letters, group]) => [letters, group.map(({ name }) => name)]));
  }

  /** The roster's own spelling of a name. The word order decides only between such pupils as Li Wei and Wei Li. */
  find(name: string): string | undefined {
    return (
      this.byOrderedKey.get(inOrder(name))?.[0] ??
      only(this.byKey.get(personKey(name))) ??
      only(this.byLetters.get(wordsOfName(name).join("")))
    );
  }

  /** The pupil who is named in such a text as "Ada Lovelace - essay". A lone word among others is too little to go by. */
  findWithin(text: string): string | undefined {
    const words = this.names.length > 0 ? wordsOfName(text) : [];
    for (
      let length = Math.min(words.length, MOST_WORDS_IN_NAME);
      length >= Math.min(2, words.length) && length > 0;
      length--
    ) {
      for (let start = 0; start + length <= words.length; start++) {
        const found = this.find(words.slice(start, start + length).join(" "));
        if (found) return found;
      }
    }
    return undefined;
  }
}

/** A name may hold a comma, as in "Lovelace, Ada". */
export function listOfNames(names: readonly string[]): string {
  return names.join(names.some((name) => name.includes(",")) ? "; " : ", ") || "nobody";
}
