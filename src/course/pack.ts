import type { Problem } from "../base/problem.js";
import { quoted } from "../base/text.js";
import type { GeneratorSettings } from "../generate/generate.js";
import type { GameMap } from "../grid/map.js";
export interface NamedMap {
  readonly name: string;
  readonly map: GameMap;
  /** Where it was read from, if it is a file. */
  readonly path?: string;
  /** Its text, if it is not a file. */
  readonly text?: string;
  /** The legend that was given with it, which is needed to read its file again. */
  readonly legend?: string;
  /** For a generated map: how to make another like it. */
  readonly sequel?: GeneratorSettings;
}

/** A file that could not be used, and why. */
export interface Unread {
  readonly file: string;
  readonly error: Problem;
}

/** Puzzles that are played in order: a teacher's folder or zip, or a world of the campaign. */
export interface Pack {
  /** The name of its folder or zip, or such as "world-3". */
  readonly name: string;
  readonly title: string;
  readonly levels: readonly NamedMap[];
  /** For a world of the campaign: its number from 1, and what it teaches. */
  readonly world?: { readonly number: number; readonly topic: string };
  /** Whether the teacher has turned `solve` and `watch` off. */
  readonly hidesAnswers?: boolean;
  /** The paths that it was read from. They are no hand-ins, though they may lie among them. */
  readonly files?: readonly string[];
  readonly unread?: readonly Unread[];
}

export const ANSWERS_HIDDEN =
  "The answers to these puzzles are hidden, so that you can find them yourself. That is a courtesy, not a lock.";

export const titleOf = ({ map, name }: NamedMap) => map.title ?? name;

/** What a player is told of the files that a pack had to leave out. */
export function describeUnread({ unread = [] }: Pack): string[] {
  return unread.map(({ file, error }) => `Could not use ${quoted(file)}. ${error.message}`);
}
