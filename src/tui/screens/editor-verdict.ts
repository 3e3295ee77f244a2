import chalk from "chalk";
import { useEffect, useMemo, useState } from "react";
import type { Design } from "../../grid/design.js";
import { isOpen, MAX_BOARDS } from "../../grid/map.js";
import { isProven } from "../../shell/describe.js";
import { type Analysis, analyse } from "../../shell/editor/analysis.js";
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

export function verdictOf(analysis: Analysis | undefined, columns: number): readonly string[] {
  if (!analysis) return [chalk.dim("Solving …")];
  if ("fault" in analysis) return wrap(analysis.fault, columns).map((line) => chalk.red.bold(line));
  const { map, best, isSearching } = analysis;
  const rank = isProven(map, best) ? "Par" : "Best";
  const [steps, size] = [`${rank} steps ${best.steps}`, `${rank} size  ${best.size}`];
  const left = best.proven.bonuses ? map.totalBonuses - best.bonuses : 0;
  const proof = best.proven.size ? chalk.green("proven") : chalk.yellow("unproven");
  const bound = best.proven.size || !best.sizeAtLeast ? "" : chalk.dim(`None under size ${best.sizeAtLeast}`);
  return [
    chalk.green.bold("Solvable") + (isSearching ? chalk.dim(" …") : ""),
    `${best.bonuses} of ${map.totalBonuses} bonuses`,
    ...(isOpen(map)
      ? [`${best.proven.size ? "Par size" : "Size"} ${chalk.bold(best.size)} ${proof}`, bound || steps]
      : [steps, size]),
    left > 0 ? chalk.red(`× ${left} out of reach`) : "",
  ];
}
