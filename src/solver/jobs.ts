import { Box } from "../games/blackbox/box.js";
import { gameOf } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
import type { State } from "../play/rules.js";
import { adviseOnBox, type BoxAdvice, type Knowledge } from "./blackbox/advice.js";
import type { Deadline } from "./deadline.js";
import type { Outcome, Task, Verdict } from "./finding.js";
import { checkWithin, type Request, solverOf } from "./search.js";
import { countUndos } from "./way-back.js";

/** What each job is given and what it answers. Both are plain data, so that they can pass between threads. */
interface Signatures {
  solve: { given: Omit<Request, "seconds">; answer: Outcome };
  check: { given: { map: GameMap }; answer: Verdict };
  canWin: { given: { map: GameMap }; answer: boolean };
  undos: { given: { map: GameMap; earlier: readonly State[] }; answer: number | undefined };
  boxHint: { given: Omit<Knowledge, "box"> & { size: number }; answer: BoxAdvice };
}

export type JobName = keyof Signatures;
export type Given<Name extends JobName> = Signatures[Name]["given"];
export type Answer<Name extends JobName> = Signatures[Name]["answer"] | "timeout";

interface Job<Name extends JobName> {
  /** Whether it is sure to take less time than starting a thread for it. */
  isInstant(given: Given<Name>): boolean;
  run(
    given: Given<Name>,
    deadline: Deadline,
    news?: Pick<Task, "report" | "reportBound">,
  ): Answer<Name> | Promise<Answer<Name>>;
}

const isEasyMap = ({ map }: { map: GameMap }) => solverOf(map).isInstant(map, "route");
const startOf = (map: GameMap) => gameOf(map).rules.start(map);

/** All the work that can take long enough for a player to want to stop it. */
export const JOBS: { [Name in JobName]: Job<Name> } = {
  solve: {
    isInstant: ({ map, aim }) => solverOf(map).isInstant(map, aim),
    run: ({ map, aim, from = startOf(map) }, deadline, news) =>
      solverOf(map).solve({ map, aim, from, deadline, ...news }),
  },
  check: { isInstant: isEasyMap, run: ({ map }, deadline, news) => checkWithin(map, deadline, news?.reportBound) },
  canWin: { isInstant: isEasyMap, run: ({ map }, deadline) => solverOf(map).canWin(map, startOf(map), deadline) },
  undos: { isInstant: isEasyMap, run: ({ map, earlier }, deadline) => countUndos(map, earlier, deadline) },
  boxHint: {
    isInstant: ({ size, atoms }) => size <= 8 && atoms <= 4,
    run: ({ size, ...known }, deadline) => adviseOnBox({ box: new Box(size), ...known }, deadline) ?? "timeout",
  },
};
