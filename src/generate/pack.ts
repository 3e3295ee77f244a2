import { attempt, refuse } from "../base/problem.js";
import { Random } from "../base/random.js";
import { wholeNumber } from "../base/settings.js";
import { parseMap } from "../games/index.js";
import { exactOptimum } from "../solver/roll/exact.js";
import type { Difficulty } from "./difficulty.js";
import { type Generated, type GeneratorSettings, generateMap, MOST_PROVEN_BONUSES } from "./generate.js";
import { gridShape, programShape } from "./likeness.js";
import { seedFrom } from "./seed.js";

const MOST_IN_PACK = 100;

/** A difficulty counts as used up after this many maps in a row that were like earlier ones. */
const MOST_REPEATS = 200;
/** A refusal has cost a whole search, so far fewer of them are borne. */
const MOST_REFUSALS = 4;
/** The ends come first, so that even a pack of two goes from easy to hard. */
const DEALING_ORDER: readonly Difficulty[] = ["easy", "hard", "medium"];

interface Member {
  readonly generated: Generated;
  readonly steps: number;
  readonly size: number;
}

/** Maps of one difficulty, each from a seed of its own, with no title, grid or answer that is already `taken`. */
function* unlikeMaps(given: GeneratorSettings, taken: Set<string | undefined>): Generator<Member> {
  const seeds = new Random(`${given.seed} ${String(given.difficulty).toLowerCase()}`);
  for (let repeats = 0, refusals = 0; repeats < MOST_REPEATS && refusals < MOST_REFUSALS; ) {
    const made = attempt(() => generateMap({ ...given, seed: seeds.below(1e6) }));
    if (!made.ok && made.error.code !== "cannot-generate") refuse(made.error.code, made.error.message);
    const map = made.ok ? parseMap(made.value.text) : undefined;
    const par = map && exactOptimum(map);
    if (!made.ok || !par) {
      refusals++;
      continue;
    }
    const traits = [map.title, gridShape(map), programShape(par.program)];
    if (traits.some((trait) => taken.has(trait))) {
      repeats++;
      continue;
    }
    for (const trait of traits) taken.add(trait);
    [repeats, refusals] = [0, 0];
    yield { generated: made.value, steps: par.steps, size: par.size };
  }
}

/** One from each source in turn, for as long as any has more. */
function* inTurn<Item>(sources: Iterator<Item>[]): Generator<Item> {
  for (let source = sources.shift(); source; source = sources.shift()) {
    const next = source.next();
    if (next.done) continue;
    sources.push(source);
    yield next.value;
  }
}

/** Maps in rising order of par, no two alike. Without a difficulty they go from easy to hard. */
export function generatePack(given: GeneratorSettings, count: string | number): Generated[] {
  const wanted = wholeNumber("count", count, 1, MOST_IN_PACK);
  // The order rests on an exact par for every map.
  if (given.bonuses !== undefined) wholeNumber("bonuses", given.bonuses, 0, MOST_PROVEN_BONUSES);
  const seed = seedFrom(given.seed);
  const difficulties = given.difficulty === undefined ? DEALING_ORDER : [given.difficulty];
  const taken = new Set<string | undefined>();

  const members: Member[] = [];
  for (const member of inTurn(difficulties.map((difficulty) => unlikeMaps({ ...given, difficulty, seed }, taken)))) {
    // Once the pack is full, only a map of another length is still of use, to make it rise.
    members[Math.min(members.length, wanted - 1)] = member;
    const rises = wanted === 1 || members.some(({ steps }) => steps !== members[0].steps);
    if (members.length === wanted && rises) break;
  }
  if (members.length < wanted) {
    const cause =
      members.length === 0
        ? "any map with these settings. Try a larger map, another number of bonuses"
        : `${wanted} maps with no two alike: only ${members.length} can be made with these settings and seed ${seed}. Try a smaller count, a larger map`;
    refuse("cannot-generate", `Cannot generate ${cause} or another difficulty.`);
  }
  return members.sort((a, b) => a.steps - b.steps || a.size - b.size).map(({ generated }) => generated);
}
