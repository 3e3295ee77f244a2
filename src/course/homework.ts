import { refuse } from "../base/problem.js";
import { counted, slugOf } from "../base/text.js";
import { formatHandIn, holdsProgram, tidiedName } from "./hand-in.js";
import type { Notebook } from "./notebook.js";
import type { NamedMap } from "./pack.js";
import type { Progress } from "./progress.js";
import { compareReplays, replayText } from "./replay.js";
/** What a pupil has for one puzzle. */
export interface Work {
  readonly level: NamedMap;
  readonly state: "won" | "unfinished" | "missing";
  readonly program: string;
}

/** For each puzzle: the best win, or else the program as it was left. */
export function workOn(levels: readonly NamedMap[], progress: Progress, notebook: Notebook): Work[] {
  progress.refresh();
  return levels.map((level) => {
    const win = progress.best(level.map);
    if (win) return { level, state: "won", program: win.program };
    const { text } = notebook.writingOn({ map: level.map, isPassing: false });
    return { level, state: holdsProgram(text) ? "unfinished" : "missing", program: text };
  });
}

export function checkedPupil(typed: string): string {
  const name = tidiedName(typed);
  return name || refuse("usage", "A hand-in needs your name.");
}

export function handInOf(pupil: string, work: readonly Work[]): string {
  const done = work.filter(({ state }) => state !== "missing");
  return formatHandIn(
    pupil,
    done.map(({ level, program }) => ({ puzzle: level.name, program })),
  );
}

/** A name that every system allows, such as `ada-lovelace-week3.txt`. */
export function handInFileName(pupil: string, packName: string): string {
  return `${[...slugOf(`${pupil} ${packName}`)].slice(0, 60).join("")}.txt`;
}

export const namesIn = (work: readonly Work[], state: Work["state"]) =>
  work.filter((each) => each.state === state).map(({ level }) => level.name);

/** What is in a hand-in, and what is not. */
export function describeWork(work: readonly Work[]): string[] {
  const [unfinished, missing] = [namesIn(work, "unfinished"), namesIn(work, "missing")];
  return [
    `You have won ${namesIn(work, "won").length} of ${counted(work.length, "puzzle")}.`,
    ...(unfinished.length > 0 ? [`Handed in unfinished: ${unfinished.join(", ")}.`] : []),
    ...(missing.length > 0 ? [`Still missing: ${missing.join(", ")}.`] : []),
  ];
}

/** The work with another program in its place, if that is a better win or there was nothing before. */
export function betterWork(work: Work, program: string): Work {
  const { map } = work.level;
  const [known, other] = [work.program, program].map((text) => replayText(map, text));
  if (other.outcome === "won") return compareReplays(map, other, known) < 0 ? { ...work, state: "won", program } : work;
  return work.state === "missing" && holdsProgram(program) ? { ...work, state: "unfinished", program } : work;
}
