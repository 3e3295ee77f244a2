import { counted } from "../../base/text.js";
import { gameOf } from "../../games/index.js";
import { describePlace } from "../../grid/map.js";
import { hasTile } from "../../grid/tile-set.js";
import { type Program, sizeOf } from "../../language/ast.js";
import { expand } from "../../language/expand.js";
import { formatCommand, formatCommands } from "../../language/print.js";
import { type Game, stepsAmong } from "../../play/game.js";
import { entriesOf } from "../../play/history.js";
import { bonusesTakenBy, type Move } from "../../play/run.js";
import { Deadline } from "../../solver/deadline.js";
import type { Finding } from "../../solver/finding.js";
import { movesOf } from "../../solver/guide.js";
import { symbolOfAction } from "../../solver/program/automaton.js";
import { compress } from "../../solver/program/compress.js";
import { countedBonuses } from "../describe.js";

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
function idleCircle(moves: readonly Move[]): Move[] | undefined {
  const leftAt = new Map<string, number>();
  for (const [index, { before, state }] of moves.entries()) {
    if (state.steps === before.steps) continue;
    leftAt.set(`${before.tile} ${before.bonuses}`, index);
    const start = leftAt.get(`${state.tile} ${state.bonuses}`);
    if (start !== undefined) return stepsAmong(moves.slice(start, index + 1));
  }
  return undefined;
}

function fewerSteps({ done, state }: Game, par: Finding): string {
  const circle = idleCircle(entriesOf(done));
  const commands = formatCommands(circle?.slice(0, 6).map(({ instruction }) => instruction.action) ?? []);
  if (!circle)
    return `There is a route that is ${counted(state.steps - par.steps, "step")} shorter. Look for a short cut.`;
  if (circle.length === 1) return `${commands} was skipped, but cost a step. Leave it out.`;
  return `${commands}${circle.length > 6 ? " …" : ""} comes back to where it began with nothing gained.`;
}

function smallerSize({ state, idle }: Game, program: Program): string {
  if (idle.length > 0)
    return `The last ${idle.length > 1 ? `${idle.length} commands` : "command"} never ran, but the size counts all that you type.`;
  const actions = expand(program).slice(0, state.steps);
  const shorter = compress(
    actions.map(({ action }) => symbolOfAction(action)),
    Deadline.after(300),
  );
  if (sizeOf(shorter) >= sizeOf(program))
    return "Another route of as many steps, or another way to turn, repeats more and is shorter to write.";
  const written = new Set(program.commands.map(formatCommand));
  const loop = shorter.commands.find((command) => command.kind === "loop" && !written.has(formatCommand(command)));
  if (loop?.kind === "loop")
    return `${formatCommands(loop.body)} ${times(loop.passes)} could be a loop: ${formatCommand(loop)}`;
  if (!shorter.functionBody) return "A loop or the function costs more here than it saves. Write it out.";
  const body = formatCommands(shorter.functionBody);
  if (body === formatCommands(program.functionBody ?? []))
    return `${body} is the function already. Call it wherever it comes.`;
  const calls = shorter.commands.filter(({ kind }) => kind === "call").length;
  return `${body} comes ${times(calls)}, so it could be the function.`;
}

/** For a win short of three stars: the one thing to try next, drawn from the player's own program. */
export function suggestImprovement(game: Game, program: Program, par: Finding): string {
  if (game.state.bonuses < par.bonuses) return moreBonuses(game, par);
  return game.state.steps > par.steps ? fewerSteps(game, par) : smallerSize(game, program);
}
