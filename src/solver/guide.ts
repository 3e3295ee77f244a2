import { firstIndexWhere } from "../base/search-sorted.js";
import { itemsOf } from "../base/stack.js";
import { gameOf } from "../games/index.js";
import type { GameMap } from "../grid/map.js";
import { sameTiles } from "../grid/tile-set.js";
import { action } from "../language/ast.js";
import { expand } from "../language/expand.js";
import { formatCommands } from "../language/print.js";
import { type Game, stepsAmong } from "../play/game.js";
import type { State } from "../play/rules.js";
import { type Move, perform } from "../play/run.js";
import { compareScores } from "../play/score.js";
import { Deadline } from "./deadline.js";
import type { Finding, Outcome } from "./finding.js";
import { type Request, type Search, solverOf, type Watch } from "./search.js";
import { DEFAULT_SECONDS, refuseTimeout } from "./time-limit.js";

/** A player is waiting, so a hard map gets a good answer soon rather than a proof late. */
const PATIENCE_SECONDS = 2;

export interface Advice {
  /** The next roll and the conditions that go with it. */
  readonly commands: string;
  readonly moves: readonly Move[];
  /** The moves after those, up to the win. */
  readonly later: readonly Move[];
  /** Whether the route is proven best in bonuses and steps. */
  readonly proven: boolean;
}

interface Plan {
  readonly moves: readonly Move[];
  readonly proven: boolean;
}

export function movesOf(map: GameMap, { program }: Finding, from?: State): Move[] {
  const { rules } = gameOf(map);
  return [...perform(rules, map, from ?? rules.start(map), expand(program))];
}

function planOf(map: GameMap, finding: Finding, from?: State): Plan {
  return { moves: movesOf(map, finding, from), proven: finding.proven.bonuses && finding.proven.steps };
}

function samePosition(a: State, b: State): boolean {
  if (a.tile !== b.tile || a.bonuses !== b.bonuses) return false;
  return sameTiles(a.taken, b.taken) && JSON.stringify(a.supplies) === JSON.stringify(b.supplies);
}

/**
 * Par and hints. It keeps to one plan for as long as the player does: searches that are cut short may each find
 * another route, and a player who followed a fresh one at every move could circle for ever.
 */
export class Guide {
  private readonly pars = new WeakMap<GameMap, Finding>();
  private readonly plans = new WeakMap<GameMap, Plan>();

  constructor(private readonly search: Search) {}

  knownPar(map: GameMap): Finding | undefined {
    return this.pars.get(map);
  }

  async par(map: GameMap, watch?: Watch): Promise<Finding | undefined> {
    if (!this.pars.has(map)) {
      const finding = await this.ask({ map, aim: "optimum" }, watch);
      if (finding) this.learn(map, finding, watch);
    }
    return this.pars.get(map);
  }

  /** Takes the result of a search for the optimum as par, unless a better one is known or the player cut it short. */
  learn(map: GameMap, finding: Finding, watch?: Watch): void {
    if (watch?.signal?.aborted && !finding.proven.size) return;
    const known = this.pars.get(map);
    if (known && (compareScores(known, finding) || (known.proven.size ? -1 : 1)) < 0) return;
    this.pars.set(map, finding);
    if (known || !this.plans.has(map)) this.plans.set(map, planOf(map, finding));
  }

  /** Nothing if the game can no longer be won. */
  async advise({ map, state }: Game, watch?: Watch): Promise<Advice | undefined> {
    const placeIn = (plan?: Plan) => plan?.moves.findLastIndex(({ before }) => samePosition(before, state)) ?? -1;
    let plan = this.plans.get(map);
    if (!plan || placeIn(plan) < 0) {
      const finding = await this.ask({ map, aim: "route", from: state }, watch);
      if (!finding) return undefined;
      plan = planOf(map, finding, state);
      if (!watch?.signal?.aborted) this.plans.set(map, plan);
    }
    const ahead = plan.moves.slice(placeIn(plan));
    const length = ahead.findIndex(({ event }) => event !== "held") + 1;
    const [first, ...conditions] = ahead.slice(0, length).map(({ instruction }) => instruction.action);
    const commands = formatCommands([action(first.direction), ...conditions]);
    return { commands, moves: ahead.slice(0, length), later: ahead.slice(length), proven: plan.proven };
  }

  private async ask(request: Omit<Request, "seconds">, watch?: Watch): Promise<Finding | undefined> {
    let outcome: Outcome = await this.search({ ...request, seconds: PATIENCE_SECONDS }, watch);
    if (outcome === "timeout" && !watch?.signal?.aborted) {
      outcome = await this.search({ ...request, seconds: DEFAULT_SECONDS }, watch);
    }
    if (outcome === "timeout") refuseTimeout();
    return outcome === "unsolvable" ? undefined : outcome;
  }
}

/** For a game that cannot be won: how many undos bring the goal back in reach. Nothing if no number does. */
export function undosNeeded({ map, done }: Game): number | undefined {
  const earlier = stepsAmong(itemsOf(done)).map(({ before }) => before);
  const deadline = Deadline.after(DEFAULT_SECONDS * 1000);
  // Once lost, a game stays lost, so the first lost state can be found by halving.
  const lost = firstIndexWhere(earlier.length, (index) => {
    const verdict = solverOf(map).canWin(map, earlier[index], deadline);
    return verdict === "timeout" ? refuseTimeout() : !verdict;
  });
  return lost === 0 ? undefined : earlier.length - lost + 1;
}
