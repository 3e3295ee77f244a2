import { capitalised } from "../base/text.js";
import { describeFinding, describeVerdict } from "../coach/describe.js";
import { gameOf } from "../games/index.js";
import { formatProgram } from "../language/print.js";
import { sceneOfFinding } from "../scene/scene.js";
import { plainBoard } from "../shell/plain-board.js";
import { searchInBackground } from "../solver/background.js";
import { solutionOf } from "../solver/finding.js";
import { inTimeOrBound, verdictOn } from "../solver/search.js";
import { type MapOptions, mapArgument } from "./map-argument.js";
import { EXIT, type ExitCode, type JsonOption, present, warn } from "./output.js";
import { watched } from "./watch.js";

export interface SolveOptions extends JsonOption, MapOptions {
  readonly shortest?: boolean;
  readonly timeLimit: number;
}

export async function solve(name: string, options: SolveOptions): Promise<ExitCode> {
  const { map } = mapArgument(name, options);
  const { sizeCounts, isOpen } = gameOf(map).rules;
  if (options.shortest && !sizeCounts) {
    warn(`--shortest changes nothing in ${capitalised(map.game)}, where steps count and size does not.`);
  }
  const aim = options.shortest && sizeCounts && !isOpen ? "shortest" : "optimum";
  // The limit is for the whole process, and reading a large map has used some of it.
  const seconds = Math.max(options.timeLimit / 2, options.timeLimit - process.uptime());
  const outcome = await watched(map, (watch) =>
    inTimeOrBound(map, watch, (watching) => searchInBackground({ map, aim, seconds }, watching)),
  );
  if (outcome === "unsolvable") {
    const verdict = verdictOn(map, false);
    present(options, verdict, () => [describeVerdict(map, verdict)]);
    return EXIT.failed;
  }
  present(options, solutionOf(map, outcome), () => [
    formatProgram(outcome.program),
    ...describeFinding(map, outcome, aim),
    "",
    ...plainBoard(sceneOfFinding(map, outcome)),
  ]);
  return EXIT.done;
}
