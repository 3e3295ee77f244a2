import { attemptAsync } from "../base/problem.js";
import { capitalised } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { Tile } from "../grid/map.js";
import { typeOfTile } from "../grid/notation.js";
import { sizeOf } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import { formatStars, MAX_STARS, type Score, starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import { levelIndexOf } from "../store/campaign.js";
import { suggestImprovement } from "./coach/improve.js";
import { type Context, type Message, say } from "./command.js";
import { isProven } from "./describe.js";
import { presentationOf } from "./games/index.js";
import type { Table } from "./session.js";

function compareWithPar({ map }: Game, score: Score, par?: Finding): string {
  const labels = { bonuses: capitalised(gameOf(map).words.bonuses), steps: "Steps", size: "Size" };
  const beside = (figure: keyof Score) => {
    if (!par) return "";
    const proven = figure === "size" ? isProven(map, par) && par.proven.size : par.proven.bonuses && par.proven[figure];
    return ` (${proven ? "par" : "best known"} ${par[figure]})`;
  };
  const hasBonuses = typeOfTile(gameOf(map).notations[0], Tile.Bonus);
  return (["bonuses", "steps", "size"] as const)
    .filter((figure) => figure !== "bonuses" || hasBonuses)
    .map((figure) => `${labels[figure]}: ${score[figure]}${beside(figure)}`)
    .join("  ");
}

/** Scores a win, keeps it, and says how it could be better. */
export async function evaluate({ guide, watch, progress }: Context, table: Table, game: Game): Promise<Message[]> {
  const { map, rules, state } = game;
  const program = programOf(game);
  const score = { bonuses: state.bonuses, steps: state.steps, size: sizeOf(program) };
  // A win stands even if the search for par is cancelled before it has anything.
  const found = await attemptAsync(() => guide.par(map, watch));
  const par = found.ok ? found.value : undefined;
  const stars = par ? starsFor(rules, score, par) : 1;
  if (!table.series) progress.record(map, { stars, ...score, program: formatProgram(program) });

  const messages = [
    say("good", ["You win!", presentationOf(map).won, formatStars(stars)].filter(Boolean).join(" ")),
    say("plain", compareWithPar(game, score, par)),
  ];
  if (table.series) return messages;
  if (par && stars < MAX_STARS) messages.push(say("warning", suggestImprovement(game, program, par)));
  const offers = [
    ...(stars < MAX_STARS ? ["retry to try again"] : []),
    ...(levelIndexOf(map) >= 0 && !table.editor ? ["next for the next level"] : []),
  ];
  return offers.length > 0 ? [...messages, say("quiet", `Type ${offers.join(", or ")}.`)] : messages;
}
