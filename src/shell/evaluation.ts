import { attemptAsync } from "../base/problem.js";
import { capitalised } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { type GameMap, isOpen, Tile } from "../grid/map.js";
import { typeOfTile } from "../grid/notation.js";
import { type OpenProgram, sizeOf } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import { formatStars, MAX_STARS, type Score, starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import { levelIndexOf } from "../store/campaign.js";
import { coachingOn } from "./coach/improve.js";
import { lessonAfterWin } from "./coach/lessons.js";
import { type Context, type Message, say } from "./command.js";
import { isProven } from "./describe.js";
import { presentationOf } from "./games/index.js";
import { milestoneAt } from "./milestone.js";
import type { Table } from "./session.js";
import { type Comparison, HELPED_NOTE, SHORTEST_NOTE, type WinCard } from "./win-card.js";

/** The player is waiting for the card. The levels need a quarter of this; where it is too little, there is no mark. */
const SHORTEST_SECONDS = 1.5;

export function compareWithPar(map: GameMap, score: Score, par?: Finding): Comparison[] {
  const { words, notations } = gameOf(map);
  const labels = { bonuses: capitalised(words.bonuses), steps: "Steps", size: "Size" };
  return (["bonuses", "steps", "size"] as const)
    .filter((figure) => figure !== "bonuses" || typeOfTile(notations[0], Tile.Bonus))
    .map((figure) => {
      const [label, value] = [labels[figure], score[figure]];
      // In an open puzzle steps only break ties, so they have no par to reach.
      if (!par || (figure === "steps" && isOpen(map))) return { figure, label, value, isMet: false };
      const proven =
        figure === "size" ? isProven(map, par) && par.proven.size : par.proven.bonuses && par.proven[figure];
      const isMet = figure === "bonuses" ? value >= par.bonuses : value <= par[figure];
      return { figure, label, value, isMet, yardstick: `${proven ? "par" : "best known"} ${par[figure]}` };
    });
}

/** Whether it is proven that no win with the most bonuses is smaller. */
async function isShortest(
  { guide, watch }: Context,
  { map, rules }: Game,
  score: Score,
  par: Finding,
): Promise<boolean> {
  if (!rules.sizeCounts || rules.isOpen || score.bonuses < par.bonuses || score.size > par.size) return false;
  return score.size === (await guide.shortestSize(map, SHORTEST_SECONDS, watch));
}

/** Scores a win, keeps it, and says how it could be better. */
export async function evaluate(context: Context, table: Table, game: Game, whole?: OpenProgram): Promise<WinCard> {
  const { guide, watch, progress } = context;
  const { map, rules, state } = game;
  const program = whole ?? programOf(game);
  const score = { bonuses: state.bonuses, steps: state.steps, size: sizeOf(program) };
  // A win stands even if the search for par is cancelled before it has anything.
  const found = await attemptAsync(() => guide.par(map, watch));
  const par = found.ok ? found.value : undefined;
  const stars = par ? starsFor(rules, score, par) : rules.isOpen && score.bonuses === map.totalBonuses ? 2 : 1;
  const card = {
    stars,
    comparisons: compareWithPar(map, score, par),
    isHelped: false,
    isShortest: false,
    hasNext: false,
  };
  if (table.series) return card;

  const shortest = par !== undefined && (await isShortest(context, game, score, par));
  const helped = progress.wasAnswerShown(map);
  const levelIndex = table.editor ? -1 : levelIndexOf(map);
  const isFirstWin = !progress.best(map);
  const lesson = par && levelIndex >= 0 && !rules.isOpen ? lessonAfterWin(progress, score, par) : undefined;
  const marks = { helped: helped || undefined, shortest: shortest || undefined, sizeFirst: rules.isOpen || undefined };
  progress.record(map, { stars, ...score, program: formatProgram(program), ...marks });
  return {
    ...card,
    isHelped: helped,
    isShortest: shortest,
    coaching: par && stars < MAX_STARS ? coachingOn(game, program, par) : undefined,
    lesson,
    milestone: levelIndex >= 0 ? milestoneAt(progress, levelIndex, isFirstWin) : undefined,
    hasNext: levelIndex >= 0,
  };
}

export function headlineOf(map: GameMap, { stars }: WinCard): string {
  return ["You win!", presentationOf(map).won, formatStars(stars)].filter(Boolean).join(" ");
}

/** A win's stars and figures, in words. */
export function announceWin(map: GameMap, card: WinCard): Message[] {
  const figures = card.comparisons.map(
    ({ label, value, yardstick }) => `${label}: ${value}${yardstick ? ` (${yardstick})` : ""}`,
  );
  return [say("good", headlineOf(map, card)), say("plain", figures.join("  "))];
}

/** What else the card has to say, most pressing first. */
export function remarksOn({ milestone, isShortest, coaching, isHelped, lesson }: WinCard): Message[] {
  return [
    milestone && say("good", `${milestone.heading} ${milestone.text}`),
    isShortest && say("good", SHORTEST_NOTE),
    coaching && say("warning", coaching.text),
    isHelped && say("quiet", HELPED_NOTE),
    lesson && say("quiet", lesson),
  ].flatMap((message) => message || []);
}

/** The whole card in words, for line mode. */
export function describeCard(map: GameMap, card: WinCard): Message[] {
  const offers = [
    ...(card.stars < MAX_STARS ? ["retry to try again"] : []),
    ...(card.hasNext ? ["next for the next level"] : []),
  ];
  const onward = offers.length > 0 ? [say("quiet", `Type ${offers.join(", or ")}.`)] : [];
  return [...announceWin(map, card), ...remarksOn(card), ...onward];
}
