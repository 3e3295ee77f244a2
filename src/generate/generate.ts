import { MAX_SIDE } from "../base/limits.js";
import { refuse } from "../base/problem.js";
import { Random } from "../base/random.js";
import { type Given, oneOf, wholeNumber } from "../base/settings.js";
import { capitalised, counted } from "../base/text.js";
import { formatMap } from "../games/index.js";
import { type Grid, mapOf, Tile } from "../grid/map.js";
import { CONCEPTS, type Concept } from "./concepts.js";
import { stretch } from "./corridors.js";
import { Designer, floorOn, solved } from "./designer.js";
import { DEMANDS, DESIGNED_BONUSES, DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { seedFrom } from "./seed.js";
import { designLesson, enlarged } from "./teaching/design.js";
import { STYLES } from "./teaching/syllabus.js";
import { tipFor, titleFor } from "./teaching/wording.js";

export const GENERATOR_SETTINGS = ["width", "height", "bonuses", "difficulty", "seed", "teaches"] as const;
export type GeneratorSettings = Given<(typeof GENERATOR_SETTINGS)[number]>;

/** With more bonuses than this, the exact solver is no longer sure to be quick. */
export const MOST_PROVEN_BONUSES = 12;

const SMALLEST_SIDE = 3;
/** This fits a terminal of 80 × 24. */
const USUAL_ROOM = { width: 29, height: 13 };
/** A puzzle of these lengths has no use for more junctions; a larger map gets longer corridors. */
const MOST_CROSSINGS = 19;
const WORK_LIMIT = 2_500_000;

export interface Generated {
  readonly width: number;
  readonly height: number;
  readonly bonuses: number;
  readonly difficulty: Difficulty;
  readonly seed: string;
  readonly teaches?: Concept;
  /** A map file, with the settings above in its heading. */
  readonly text: string;
}

type Settings = Omit<Generated, "text">;

/** Corridors about three tiles apart look best; they close up when room for bonuses or a long route is short. */
function crossingsAlong(side: number, isCramped: boolean, random: Random): number {
  const most = Math.floor((side + 1) / 2);
  return Math.min(
    MOST_CROSSINGS,
    most,
    isCramped ? most : Math.floor((side + 2) / 3) + random.below(2) + Number(side < 10),
  );
}

/** Adds bonuses that are sure to be collectable together: on the route, or in a component that it passes through. */
function strew(grid: Grid, count: number, nearRoute: boolean, random: Random): Grid | undefined {
  const puzzle = count > 0 ? solved(grid) : undefined;
  if (!puzzle) return grid;
  const { component, head, tail } = puzzle.graph;
  const visited = new Set(puzzle.route.map((arc) => component[tail[arc]]));
  const returning = [...head.keys()].filter(
    (arc) => component[head[arc]] === component[tail[arc]] && visited.has(component[head[arc]]),
  );
  const [onRoute, around] = [puzzle.route, returning].map((arcs) => random.shuffle(floorOn(puzzle, arcs)));
  const places = [...new Set(nearRoute ? [...onRoute, ...around] : [...around, ...onRoute])];
  if (places.length < count) return undefined;
  for (const tile of places.slice(0, count)) grid.tiles[tile] = Tile.Bonus;
  return grid;
}

function design({ width, height, bonuses, difficulty, seed }: Settings): Grid | undefined {
  const random = new Random(`${seed} ${width} ${height} ${bonuses} ${difficulty}`);
  const designer = new Designer(DEMANDS[difficulty], random);
  const designed = Math.min(bonuses, DESIGNED_BONUSES);
  for (let stretched = 0; designer.work + stretched / 4 < WORK_LIMIT; ) {
    const isCramped = designer.work > WORK_LIMIT / 8 && random.chance(0.7);
    const [across, down] = [width, height].map((side) => crossingsAlong(side, isCramped, random));
    const compact = designer.attempt({ across, down, isWinding: isCramped && random.chance(0.7) }, designed);
    if (!compact) continue;
    const grid = strew(stretch(compact, width, height), bonuses - designed, difficulty === "easy", random);
    if (grid) return grid;
    stretched += width * height;
  }
  return undefined;
}

function cannotGenerate({ width, height, bonuses, difficulty, teaches }: Settings): never {
  const kind = teaches ? `${difficulty} ${teaches}` : difficulty;
  const order = `${kind} map of ${width} × ${height} with ${counted(bonuses, "bonus", "bonuses")}`;
  return refuse(
    "cannot-generate",
    `Cannot generate a${difficulty === "easy" ? "n" : ""} ${order}. Try a larger map, another number of bonuses or another difficulty.`,
  );
}

function written(settings: Settings, grid: Grid, title: string, tip?: string): Generated {
  const { teaches, ...others } = settings;
  const heading = Object.entries({ title, teaches, tip, ...others }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  return { ...settings, text: [...heading, "", ...formatMap(mapOf("roll", grid)), ""].join("\n") };
}

function plainMap(settings: Settings): Generated {
  const { width, height, bonuses, difficulty, seed } = settings;
  const corridorTiles = Math.min(width * height, MOST_CROSSINGS * (width + height));
  const grid = bonuses + 2 <= corridorTiles ? design(settings) : undefined;
  return written(settings, grid ?? cannotGenerate(settings), `${capitalised(difficulty)} puzzle ${seed}`);
}

/** A side that was not given is only as long as the puzzle needs. */
function teachingMap(settings: Required<Settings>, given: GeneratorSettings): Generated {
  const { teaches, difficulty, seed } = settings;
  const { map, par } = designLesson(settings, settings) ?? cannotGenerate(settings);
  const side = (name: "width" | "height") => (given[name] === undefined ? map : settings)[name];
  const size = { width: side("width"), height: side("height") };
  const title = titleFor(teaches, new Random(`${seed} ${difficulty}`));
  return written({ ...settings, ...size }, enlarged(map, size), title, tipFor(teaches, par));
}

/** A rolling map to order. The same settings give the same map everywhere, since nothing here looks at a clock. */
export function generateMap(given: GeneratorSettings = {}): Generated {
  const width = wholeNumber("width", given.width ?? USUAL_ROOM.width, SMALLEST_SIDE, MAX_SIDE);
  const height = wholeNumber("height", given.height ?? USUAL_ROOM.height, SMALLEST_SIDE, MAX_SIDE);
  const difficulty = oneOf("difficulty", given.difficulty ?? "medium", DIFFICULTIES);
  const teaches = given.teaches === undefined ? undefined : oneOf("concept", given.teaches, CONCEPTS);
  const [usual, most] = teaches ? [STYLES[difficulty].usualBonuses, MOST_PROVEN_BONUSES] : [3, MAX_SIDE ** 2];
  const bonuses = wholeNumber("bonuses", given.bonuses ?? usual, 0, most);
  const settings = { width, height, bonuses, difficulty, seed: seedFrom(given.seed) };
  return teaches ? teachingMap({ ...settings, teaches }, given) : plainMap(settings);
}
