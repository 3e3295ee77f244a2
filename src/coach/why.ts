import { counted, listed } from "../base/text.js";
import { gameOf } from "../games/index.js";
import { describePlace } from "../grid/map.js";
import { action, DIRECTIONS } from "../language/ast.js";
import type { Game } from "../play/game.js";
import { bonusesTakenBy } from "../play/run.js";
import type { Advice } from "../solver/guide.js";
import { lossBetween } from "../solver/loss.js";
import { countedBonuses } from "./describe.js";
import { describeLoss } from "./warning.js";

function purpose({ map }: Game, { moves, later }: Advice): string {
  const { bonus, goal } = gameOf(map).words;
  const taken = moves.flatMap((move) => bonusesTakenBy(map, move));
  const gains = [
    ...(taken.length > 1
      ? [`collects ${countedBonuses(map, taken.length)}, the first at ${describePlace(map, taken[0])}`]
      : []),
    ...(taken.length === 1 ? [`collects the ${bonus} at ${describePlace(map, taken[0])}`] : []),
    ...(later.length === 0 ? [`reaches the ${goal}`] : []),
  ];
  if (gains.length > 0) return `It ${listed(gains, "and")}.`;
  const next = later.findIndex(({ before, state }) => state.bonuses > before.bonuses);
  const aim = next < 0 ? `the ${goal}` : `the ${bonus} at ${describePlace(map, bonusesTakenBy(map, later[next])[0])}`;
  return `It leads to ${aim}, ${counted(next < 0 ? later.length : next + 1, "step")} further on.`;
}

/** What a plain move would throw away, the hinted direction without its condition first. */
function danger({ map, rules, state }: Game, { moves }: Advice): string | undefined {
  const hinted = moves[0].instruction.action.direction;
  const others = DIRECTIONS.filter((direction) => direction !== hinted);
  const hasCondition = moves.length > 1 || moves[0].before.tile !== state.tile;
  for (const direction of hasCondition ? [hinted, ...others] : others) {
    const after = rules.act(map, state, action(direction), undefined).state;
    const loss = after.tile === state.tile ? undefined : lossBetween(map, state, after);
    if (loss) return `${direction}${direction === hinted ? " alone" : ""} would lose ${describeLoss(map, loss)}.`;
  }
  return undefined;
}

/** What a hint is for, and what it avoids. */
export function explainAdvice(game: Game, advice: Advice): string {
  const { tile } = advice.moves[0].before;
  const takesBack =
    tile !== game.state.tile && `Its Cond takes your last roll back to ${describePlace(game.map, tile)}.`;
  return [takesBack, purpose(game, advice), danger(game, advice)].filter(Boolean).join(" ");
}
