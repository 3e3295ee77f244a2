import { attemptAsync } from "../base/problem.js";
import { capitalised } from "../base/text.js";
import type { Courses } from "../course/course.js";
import type { Progress } from "../course/progress.js";
import { gameOf } from "../games/index.js";
import { type GameMap, isOpen, Tile } from "../grid/map.js";
import { typeOfTile } from "../grid/notation.js";
import { type OpenProgram, sizeOf } from "../language/ast.js";
import { formatProgram } from "../language/print.js";
import type { Game } from "../play/game.js";
import { programOf } from "../play/game-program.js";
import { MAX_STARS, type Score, starsFor } from "../play/score.js";
import type { Finding } from "../solver/finding.js";
import type { Guide } from "../solver/guide.js";
import type { Watch } from "../solver/search.js";
import { isProven } from "./describe.js";
import { coachingOn } from "./improve.js";
import { lessonAfterWin } from "./lessons.js";
import { type Message, say } from "./message.js";
import { milestoneAt } from "./milestone.js";
import { type Comparison, HELPED_NOTE, type Milestone, SHORTEST_NOTE, type WinCard } from "./win-card.js";

/** The player is waiting for the card. The levels need a quarter of this; where it is too little, there is no mark. */
const SHORTEST_SECONDS = 1.5;

/** What a view brings to the scoring of a win. */
export interface Judges {
  readonly guide: Guide;
  readonly progress: Progress;
  readonly courses: Courses;
  readonly watch: Watch;
}

/** A win on a `passing` map is not kept, and one on a `draft` from the map editor is on no level. */
export type Occasion = "level" | "draft" | "passing";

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
  { guide, watch }: Judges,
  { map, rules }: Game,
  score: Score,
  par: Finding,
): Promise<boolean> {
  if (!rules.sizeCounts || rules.isOpen || score.bonuses < par.bonuses || score.size > par.size) return false;
  return score.size === (await guide.shortestSize(map, SHORTEST_SECONDS, watch));
}

/** Scores a win, keeps it, and says how it could be better. */
export async function evaluate(judges: Judges, occasion: Occasion, game: Game, whole?: OpenProgram): Promise<WinCard> {
  const { guide, watch, progress, courses } = judges;
  const { map, rules, state } = game;
  const program = whole ?? programOf(game);
  const score = { bonuses: state.bonuses, steps: state.steps, size: sizeOf(program) };
  // A win stands even if the search for par is cancelled before it has anything.
  const found = await attemptAsync(() => guide.par(map, watch));
  const par = found.ok ? found.value : undefined;
  const stars = starsFor(rules, score, par, map.totalBonuses);
  const card = {
    stars,
    comparisons: compareWithPar(map, score, par),
    isHelped: false,
    isShortest: false,
    hasNext: false,
  };
  if (occasion === "passing") return card;

  const shortest = par !== undefined && (await isShortest(judges, game, score, par));
  const helped = progress.wasAnswerShown(map);
  const place = occasion === "draft" ? undefined : courses.placeOf(map);
  const isFirstWin = !progress.best(map);
  const lesson = par && place && !rules.isOpen ? lessonAfterWin(judges, score, par) : undefined;
  const marks = { helped: helped || undefined, shortest: shortest || undefined, sizeFirst: rules.isOpen || undefined };
  progress.record(map, { stars, ...score, program: formatProgram(program), ...marks });
  return {
    ...card,
    isHelped: helped,
    isShortest: shortest,
    coaching: par && stars < MAX_STARS ? coachingOn(game, program, par) : undefined,
    lesson,
    milestone: place && milestoneAt(progress, place, isFirstWin),
    hasNext: place !== undefined,
  };
}

/** What a view suggests doing once something is finished. */
export type AfterMilestone = Partial<Record<Milestone["kind"], string>>;

/** What else the card has to say, most pressing first. */
export function remarksOn(
  { milestone, isShortest, coaching, isHelped, lesson }: WinCard,
  after: AfterMilestone,
): Message[] {
  return [
    milestone && say("good", [milestone.heading, milestone.text, after[milestone.kind]].join(" ").trimEnd()),
    isShortest && say("good", SHORTEST_NOTE),
    coaching && say("warning", coaching.text),
    isHelped && say("quiet", HELPED_NOTE),
    lesson && say("quiet", lesson),
  ].flatMap((message) => message || []);
}
