import { attemptAsync } from "../base/problem.js";
import { capitalised } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { sizeOf } from "../language/ast.js";
import type { Game } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import { formatStars, type Score, starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import { isProven } from "./describe.js";
import { type Context, type Message, say } from "./session.js";

function compareWithPar({ map }: Game, score: Score, par?: Finding): string {
  const labels = { bonuses: capitalised(gameOf(map).words.bonuses), steps: "Steps", size: "Size" };
  const beside = (figure: keyof Score) => {
    if (!par) return "";
    const proven = figure === "size" ? isProven(map, par) && par.proven.size : par.proven.bonuses && par.proven[figure];
    return ` (${proven ? "par" : "best known"} ${par[figure]})`;
  };
  return (["bonuses", "steps", "size"] as const)
    .map((figure) => `${labels[figure]}: ${score[figure]}${beside(figure)}`)
    .join("  ");
}

/** The words for a win. */
export async function evaluate({ guide, watch }: Context, game: Game): Promise<Message[]> {
  const score = { bonuses: game.state.bonuses, steps: game.state.steps, size: sizeOf(programOf(game)) };
  // A win stands even if the search for par is cancelled before it has anything.
  const found = await attemptAsync(() => guide.par(game.map, watch));
  const par = found.ok ? found.value : undefined;
  const stars = par ? starsFor(game.rules, score, par) : 1;
  return [say("good", `You win! ${formatStars(stars)}`), say("plain", compareWithPar(game, score, par))];
}
