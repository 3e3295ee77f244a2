import chalk from "chalk";
import { useEffect, useMemo, useState } from "react";
import { counted } from "../../base/text.js";
import { isProven } from "../../coach/describe.js";
import type { Design } from "../../grid/design.js";
import { type GameMap, isOpen, MAX_BOARDS } from "../../grid/map.js";
import { type Analysis, analyse } from "../../shell/editor/analysis.js";
import type { Finding } from "../../solver/finding.js";
import type { Search } from "../../solver/search.js";
import { wrap } from "../wrap.js";

/** Long enough that a stroke or a held key does not start a thread for each tile. */
const SETTLE_MS = { smallMap: 0, largeMap: 30, openPuzzle: 120 };

function settlingTimeOf({ toolbox, boards }: Design): number {
  if (toolbox) return SETTLE_MS.openPuzzle;
  return boards[0].grid.tiles.length > 1000 ? SETTLE_MS.largeMap : SETTLE_MS.smallMap;
}

/** The analysis of these very grids and tools, as far as it has come. Newer ones cancel the search for older ones. */
export function useAnalysis(design: Design, search: Search): Analysis | undefined {
  const grids = Array.from({ length: MAX_BOARDS }, (_, index) => design.boards[index]?.grid);
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new title, tip or name is no reason to search again.
  const puzzle = useMemo(() => design, [design.toolbox, ...grids]);
  const [found, setFound] = useState<{ puzzle: Design; analysis: Analysis }>();
  useEffect(() => {
    const abort = new AbortController();
    const report = (analysis: Analysis) => abort.signal.aborted || setFound({ puzzle, analysis });
    const timer = setTimeout(() => analyse(puzzle, search, { signal: abort.signal, report }), settlingTimeOf(puzzle));
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [puzzle, search]);
  return found?.puzzle === puzzle ? found.analysis : undefined;
}

const boundLine = (sizeAtLeast?: number) => (sizeAtLeast ? chalk.dim(`None under size ${sizeAtLeast}`) : "");

function figuresOf(map: GameMap, best: Finding): string[] {
  const { steps, size, proven, sizeAtLeast } = best;
  const rank = isProven(map, best) ? "Par" : "Best";
  if (!isOpen(map)) return [`${rank} steps ${steps}`, `${rank} size  ${size}`];
  if (!proven.size) return [`Size ${chalk.bold(size)} ${chalk.yellow("not proven")}`, boundLine(sizeAtLeast)];
  return [`Par size ${chalk.bold(size)} ${chalk.green("proven")}`, counted(steps, "step")];
}

export function verdictOf(analysis: Analysis | undefined, columns: number): readonly string[] {
  if (analysis && "fault" in analysis) return wrap(analysis.fault, columns).map((line) => chalk.red.bold(line));
  if (!analysis || !("best" in analysis)) {
    const hasGivenUp = analysis?.isSearching === false;
    return [
      hasGivenUp ? chalk.red.bold("No answer in time") : chalk.dim("Solving …"),
      boundLine(analysis?.sizeAtLeast),
    ];
  }
  const { map, best, isSearching, routes } = analysis;
  const missed = routes[0]?.missed.size;
  return [
    chalk.green.bold("Solvable") + (isSearching ? chalk.dim(" …") : ""),
    `${best.bonuses} of ${map.totalBonuses} bonuses`,
    ...figuresOf(map, best),
    missed ? chalk.red(`× ${missed} out of reach`) : "",
  ];
}
