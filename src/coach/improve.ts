import { counted } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { describePlace, isOpen } from "../grid/map.js";
import { hasTile } from "../grid/tile-set.js";
import { type OpenProgram, type Program, sizeOf, withCommands } from "../language/ast.js";
import { expand } from "../language/expand.js";
import { formatCommand, formatCommands, formatProgram } from "../language/print.js";
import { type Game, stepsAmong } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import { entriesOf } from "../play/history.js";
import { bonusesTakenBy, type Move, runProgram } from "../play/run.js";
import { compareScores } from "../play/score.js";
import { Deadline } from "../solver/deadline.js";
import type { Finding } from "../solver/finding.js";
import { movesOf } from "../solver/guide.js";
import { symbolOfAction } from "../solver/program/automaton.js";
import { compress } from "../solver/program/compress.js";
import { adviceOn } from "./clues.js";
import { countedBonuses } from "./describe.js";
import { withActionsReplaced } from "./splice.js";
import type { Coaching } from "./win-card.js";

/** Advice, and the way to follow it where that takes no thought. */
interface Idea {
  readonly text: string;
  readonly mend?: () => Program;
}

const LARGEST_MENDED = 1000;
/** Looking through a longer game would take more memory than the advice is worth. */
const MOST_STEPS_STUDIED = 50_000;

const TIMES = ["", "once", "twice", "three times", "four times", "five times"];
const times = (count: number) => TIMES[count] ?? `${count} times`;

function moreBonuses({ map, state }: Game, par: Finding): string {
  const missed = movesOf(map, par)
    .flatMap((move) => bonusesTakenBy(map, move))
    .filter((tile) => !hasTile(state.taken, tile));
  const { bonus } = gameOf(map).words;
  return `One game can collect ${countedBonuses(map, par.bonuses)}. Try for the ${bonus} at ${describePlace(map, missed[0])}.`;
}

/** The first run of moves that ends where it began, with no bonus gained. */
function idleCircle(moves: readonly Move[]): { start: number; end: number } | undefined {
  const leftAt = new Map<string, number>();
  for (const [index, { before, state }] of moves.entries()) {
    if (state.steps === before.steps) continue;
    leftAt.set(`${before.tile} ${before.bonuses}`, index);
    const start = leftAt.get(`${state.tile} ${state.bonuses}`);
    if (start !== undefined) return { start, end: index + 1 };
  }
  return undefined;
}

function shortCut(steps: number, par: Finding): string {
  return `There is a route that is ${counted(steps - par.steps, "step")} shorter. Look for a short cut.`;
}

function fewerSteps({ done, state }: Game, program: Program, par: Finding): Idea {
  const moves = entriesOf(done);
  const range = idleCircle(moves);
  if (!range) return { text: shortCut(state.steps, par) };
  const circle = stepsAmong(moves.slice(range.start, range.end));
  const commands = formatCommands(circle.slice(0, 6).map(({ instruction }) => instruction.action));
  const text =
    circle.length === 1
      ? `${commands} was skipped, but cost a step. Leave it out.`
      : `${commands}${circle.length > 6 ? " …" : ""} comes back to where it began with nothing gained.`;
  return { text, mend: () => withActionsReplaced(program, range.start, range.end, []) };
}

function smallerSize({ state, idle }: Game, program: Program): Idea {
  if (idle.length > 0) {
    const text = `The last ${idle.length > 1 ? `${idle.length} commands` : "command"} never ran, but the size counts all that you type.`;
    return { text, mend: () => withCommands(program, program.commands.slice(0, -idle.length)) };
  }
  const actions = expand(program).slice(0, state.steps);
  const shorter = compress(
    actions.map(({ action }) => symbolOfAction(action)),
    Deadline.after(300),
  );
  if (sizeOf(shorter) >= sizeOf(program))
    return { text: "Another route of as many steps, or another way to turn, repeats more and is shorter to write." };
  const written = new Set(program.commands.map(formatCommand));
  const loop = shorter.commands.find((command) => command.kind === "loop" && !written.has(formatCommand(command)));
  if (loop?.kind !== "loop") return { text: describeFunctionUse(program, shorter), mend: () => shorter };

  // Only the loop that is named is put in, so that the player can see what has changed and find the next.
  const start = expand(shorter).findIndex(({ command }) => command === loop);
  const withLoop = withActionsReplaced(program, start, start + loop.passes * loop.body.length, [loop]);
  return {
    text: `${formatCommands(loop.body)} ${times(loop.passes)} could be a loop: ${formatCommand(loop)}`,
    mend: () => (sizeOf(withLoop) < sizeOf(program) ? withLoop : shorter),
  };
}

function describeFunctionUse(program: Program, shorter: Program): string {
  if (!shorter.functionBody) return "A loop or the function costs more here than it saves. Write it out.";
  const body = formatCommands(shorter.functionBody);
  if (body === formatCommands(program.functionBody ?? []))
    return `${body} is the function already. Call it wherever it comes.`;
  const calls = shorter.commands.filter(({ kind }) => kind === "call").length;
  return `${body} comes ${times(calls)}, so it could be the function.`;
}

/** A mended program is offered only once it has been run, and seen to win with a better score. */
function checked({ text, mend }: Idea, { rules, map, state }: Game, program: Program): Coaching {
  const score = { ...state, size: sizeOf(program) };
  const mended = score.size <= LARGEST_MENDED ? mend?.() : undefined;
  const report = mended && runProgram(rules, map, mended);
  const isBetter = report?.outcome === "won" && compareScores(report, score) < 0;
  return { text, program: mended && isBetter ? formatProgram(mended) : undefined };
}

function suggestImprovement(game: Game, program: Program, par: Finding): Coaching {
  const { bonuses, steps } = game.state;
  if (bonuses < par.bonuses) return { text: moreBonuses(game, par) };
  if (steps > par.steps && sizeOf(program) < par.size) {
    return {
      text: `Your program is smaller than par's! The third star is for the fewest steps: ${par.steps}, which needs size ${par.size}.`,
    };
  }
  return checked(steps > par.steps ? fewerSteps(game, program, par) : smallerSize(game, program), game, program);
}

/** For a win short of three stars: the one thing to try next, drawn from the player's own program. */
export function coachingOn(game: Game, program: OpenProgram, par: Finding): Coaching {
  const { map, state } = game;
  if (isOpen(map)) return { text: adviceOn(map, program, { ...state, size: sizeOf(program) }, par) };
  if (state.steps > Math.max(MOST_STEPS_STUDIED, par.steps) && state.bonuses >= par.bonuses)
    return { text: shortCut(state.steps, par) };
  return suggestImprovement(game, programOf(game), par);
}
