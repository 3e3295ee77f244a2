import { capitalised, counted, listed } from "../base/text.js";
import { gameOf, nameOfTile } from "../games/index.js";
import { describeBoard, describePlace, type GameMap, isOpen, Tile } from "../grid/map.js";
import type { Game } from "../play/game.js";
import type { Score } from "../play/score.js";
import type { Aim, Finding, Verdict } from "../solver/finding.js";
import { canReachTarget } from "../solver/roll/stop-graph.js";

export function countedBonuses(map: GameMap, count: number): string {
  const { bonus, bonuses } = gameOf(map).words;
  return counted(count, bonus, bonuses);
}

export function describeScore(map: GameMap, { bonuses, steps, size }: Score): string {
  const taken = map.totalBonuses > 0 ? `${bonuses} of ${countedBonuses(map, map.totalBonuses)}, ` : "";
  return `${taken}${counted(steps, "step")}, size ${size}`;
}

/** Whether all the figures that this game is scored by are proven. */
export function isProven(map: GameMap, { proven }: Finding): boolean {
  if (isOpen(map)) return proven.size;
  return proven.bonuses && proven.steps && (proven.size || !gameOf(map).rules.sizeCounts);
}

export function describeBound(map: GameMap, { steps, size, bonuses, stepsAtLeast, sizeAtLeast }: Finding): string {
  if (sizeAtLeast !== undefined)
    return `size ${size}; no win with ${countedBonuses(map, bonuses)} is smaller than ${sizeAtLeast}`;
  return `${counted(steps, "step")}; no win with ${countedBonuses(map, bonuses)} takes fewer than ${stepsAtLeast}`;
}

/** A finding's figures, and exactly what is and is not proven about them. */
export function describeFinding(map: GameMap, finding: Finding, aim: Aim): string[] {
  const { proven } = finding;
  const score = describeScore(map, finding);
  if (proven.bonuses && proven.steps && proven.size)
    return [`${aim === "shortest" ? "Shortest" : "Optimal"}, proven: ${score}.`];

  const names = { bonuses: `most ${gameOf(map).words.bonuses}`, steps: "fewest steps", size: "smallest size" };
  const figures = (["bonuses", "steps", "size"] as const).filter(
    (figure) => figure !== "bonuses" || map.totalBonuses > 0,
  );
  const { size, sizeAtLeast, steps, stepsAtLeast } = finding;
  const hasGap = sizeAtLeast === undefined ? steps > stepsAtLeast : size > sizeAtLeast;
  const those = (state: boolean) =>
    listed(
      figures.filter((figure) => proven[figure] === state).map((figure) => names[figure]),
      "and",
    );
  return [
    `${isProven(map, finding) ? (isOpen(map) ? "Smallest" : "Best route") : "Best found"}: ${score}.`,
    `${those(true) && `Proven: ${those(true)}. `}Not proven: ${those(false)}.`,
    ...(hasGap ? [capitalised(`${describeBound(map, finding)}.`)] : []),
  ];
}

export function describeVerdict(map: GameMap, { solvable, ...findings }: Omit<Verdict, "game">): string {
  const { words, explainVerdict } = gameOf(map);
  const walledOff = solvable ? -1 : (map.boards?.findIndex((board) => !canReachTarget(board, board.start)) ?? -1);
  const reason =
    (walledOff < 0 ? undefined : `the ball cannot reach the target on ${describeBoard(map, walledOff)}.`) ??
    explainVerdict?.(solvable, findings) ??
    `the ${words.player} ${solvable ? "can" : "cannot"} reach the ${words.goal}.`;
  return `The map is ${solvable ? "solvable" : "unsolvable"}: ${reason}`;
}

/** How a game was lost, in a game that can be. */
export function describeDefeat({ map, state }: Pick<Game, "map" | "state">): string {
  return gameOf(map).describeDefeat?.(describePlace(map, state.tile)) ?? "The game is lost.";
}

/** Of a kind of tile that is this common, the places would be too many to listen to. */
const MOST_PLACES_TOLD = 12;

/** A board in words, for someone who cannot see its picture. */
export function describeLayout(board: GameMap): string {
  const things = gameOf(board).notations[0].tiles.flatMap(({ kind }) => {
    if (kind === Tile.Floor || kind === Tile.Wall) return [];
    const tiles: number[] = [];
    for (let at = board.tiles.indexOf(kind); at >= 0; at = board.tiles.indexOf(kind, at + 1)) tiles.push(at);
    const places =
      tiles.length > MOST_PLACES_TOLD
        ? `${tiles.length} tiles`
        : tiles.map((tile) => describePlace(board, tile)).join("; ");
    return places ? `${capitalised(nameOfTile(board, kind))}: ${places}.` : [];
  });
  return [
    `A board of ${counted(board.height, "row")} and ${counted(board.width, "column")}.`,
    ...things.reverse(),
  ].join(" ");
}
