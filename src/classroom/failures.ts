import { groupBy } from "../base/group.js";
import { remembering } from "../base/once.js";
import { causeOfSlip } from "../coach/slip.js";
import { gameOf } from "../games/index.js";
import { isOpen } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import { type Tool, toolsOnlyIn } from "../language/toolbox.js";
import { describeEndPlace } from "../play/run.js";
import type { Score } from "../play/score.js";
import type { Mark, Puzzle } from "./marking.js";
/** One way in which pupils have gone wrong on a puzzle. */
export interface Failure {
  readonly kind: string;
  /** Such as "hit a wall, 4 of them at row 2, column 3". */
  readonly description: string;
  readonly pupils: number;
}

/** What a program did wrong: its kind, that in words, and a detail that tells it from others of the kind. */
interface Fault {
  readonly kind: string;
  readonly words: string;
  readonly detail?: string;
}

const TOOL_NAMES: Record<Tool, string> = {
  cond: "Cond",
  loop: "loop",
  until: "Until",
  if: "If",
  function: "function",
};

function shortfallOf({ level: { map }, par }: Puzzle, win: Score & { program: OpenProgram }): Fault {
  if (win.bonuses < (par?.bonuses ?? map.totalBonuses))
    return { kind: "bonuses", words: `left ${gameOf(map).words.bonuses} behind` };
  if (!par) return { kind: "no-par", words: "won with no par to compare" };
  if (!isOpen(map) && win.steps > par.steps) return { kind: "steps", words: "took a longer route than par" };
  const unused = toolsOnlyIn(par.program, win.program).at(-1);
  return { kind: "size", words: "wrote a longer program than par", detail: unused && `with no ${TOOL_NAMES[unused]}` };
}

function faultOf({ replay, puzzle }: Mark): Fault {
  if (replay.outcome === "error") {
    const [cause] = causeOfSlip(replay.error).split(/\.(?: |$)/);
    return { kind: "error", words: "wrote something that cannot be read", detail: `(${cause})` };
  }
  if (replay.outcome === "won") return shortfallOf(puzzle, replay);
  const kind = replay.outcome;
  const detail = `at ${describeEndPlace(puzzle.level.map, replay)}`;
  switch (kind) {
    case "blocked":
      return { kind, words: "hit a wall", detail };
    case "stopped":
      return replay.size === 0 ? { kind: "empty", words: "wrote nothing" } : { kind, words: "stopped short", detail };
    case "stranded":
      return { kind, words: "ran out of energy", detail };
    case "endless":
      return { kind, words: "wrote a program that never ends" };
  }
}

function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** Nothing if there are no marks. A detail is given if more than half of them share it. */
export function commonestFailure(marks: readonly Mark[]): Failure | undefined {
  const faults = largestGroup(marks.map(remembering(faultOf)), ({ kind }) => kind);
  if (faults.length === 0) return undefined;
  const alike = largestGroup(faults, ({ detail }) => detail);
  const { kind, words, detail } = alike[0];
  const isTelling = detail && 2 * alike.length > faults.length;
  const description = !isTelling
    ? words
    : alike.length === faults.length
      ? `${words} ${detail}`
      : `${words}, ${alike.length} of them ${detail}`;
  return { kind, description, pupils: faults.length };
}
