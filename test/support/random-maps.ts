import { Random } from "../../src/base/random.js";

function furnish(grid, random, bonuses, colourChance) {
  const [height, width] = [grid.length, grid[0].length];
  grid[0][0] = "@";
  grid[height - 1][width - 1] = "t";
  const free = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (grid[row][column] !== "-") continue;
      if (random.chance(colourChance(row, column))) grid[row][column] = random.pick("poy");
      else free.push([row, column]);
    }
  }
  for (const [row, column] of random.shuffle(free).slice(0, bonuses)) grid[row][column] = "b";
  return grid.map((row) => row.join("")).join("\n");
}

/** An open room strewn with walls. It may be unsolvable. */
export function openRoom(width, height, bonuses, seed) {
  const random = new Random(seed);
  const grid = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (random.chance(0.2) ? "*" : "-")),
  );
  return furnish(grid, random, bonuses, () => 0.05);
}

/** A maze with some extra passages, and colours at most of its junctions. It may be unsolvable. */
export function corridors(width, height, bonuses, seed) {
  const random = new Random(seed);
  const grid = Array.from({ length: height }, () => Array(width).fill("*"));
  const around = (row, column, by) => [
    [row - by, column],
    [row + by, column],
    [row, column - by],
    [row, column + by],
  ];
  grid[0][0] = "-";
  for (const path = [[0, 0]]; path.length > 0; ) {
    const [row, column] = path.at(-1);
    const closed = around(row, column, 2).filter(([y, x]) => grid[y]?.[x] === "*");
    if (closed.length === 0) {
      path.pop();
      continue;
    }
    const [y, x] = random.pick(closed);
    grid[y][x] = grid[(y + row) / 2][(x + column) / 2] = "-";
    path.push([y, x]);
  }
  for (let row = 0; row < height; row++) {
    for (let column = 1 - (row % 2); column < width; column += 2) if (random.chance(0.2)) grid[row][column] = "-";
  }
  const exits = (row, column) => around(row, column, 1).filter(([y, x]) => (grid[y]?.[x] ?? "*") !== "*").length;
  return furnish(grid, random, bonuses, (row, column) => (exits(row, column) > 2 ? 0.7 : 0));
}

function painted(side, tileAt) {
  const grid = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => tileAt(row, column)),
  );
  grid[0][0] = "@";
  grid[side - 1][side - 1] = "t";
  return grid.map((row) => row.join("")).join("\n");
}

/** A sliding puzzle in its usual symbols, with a rock on about this share of the tiles. It may be unsolvable. */
export function slidingPuzzle(side, rocks, seed) {
  const random = new Random(seed);
  const row = () => Array.from({ length: side }, () => (random.chance(rocks) ? "0" : ".")).join("");
  const rows = Array.from({ length: side }, row);
  return `S${rows.join("\n").slice(1, -1)}F\n`;
}

const MOVES = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/**
 * The rows of a corridor whose turns repeat: a staircase suits a loop, and a pattern of three suits the function.
 * Side passages, some with a colour at the fork or a bonus in them, give the search other routes to weigh.
 */
export function patternedCorridor(seed) {
  const random = new Random(seed);
  const upOrDown = () => random.pick("UD");
  const stairs = () => `R${upOrDown()}`.repeat(random.pick([2, 3, 4]));
  const hook = random.pick(["RUR", "RDR"]);
  // A turn between two hooks, as a roll cannot follow one in the same direction.
  const hooks = () => `${hook}${upOrDown()}${hook}${upOrDown()}`;
  const turns = Array.from({ length: random.pick([2, 3, 3]) }, () => (random.chance(0.3) ? stairs() : hooks())).join(
    "",
  );
  const open = new Map([["0,0", "@"]]);
  let [row, column] = [0, 0];
  for (const turn of turns) {
    const [down, across] = MOVES[turn];
    for (let left = turn === "R" ? random.pick([2, 3]) : random.pick([1, 2]); left > 0; left--) {
      [row, column] = [row + down, column + across];
      open.set(`${row},${column}`, "-");
    }
    if (random.chance(0.06)) {
      open.set(`${row},${column}`, "p");
      open.set(`${row + down},${column + across}`, random.pick("--b"));
    }
  }
  open.set(`${row},${column}`, "t");
  const places = [...open.keys()].map((key) => key.split(",").map(Number));
  const top = Math.min(...places.map(([y]) => y));
  const [height, width] = [Math.max(...places.map(([y]) => y)) - top + 1, Math.max(...places.map(([, x]) => x)) + 1];
  const tileAt = (y, x) => open.get(`${top + y},${x}`) ?? (random.chance(0.01) ? "-" : "*");
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tileAt(y, x)).join(""));
}

/** Legal maps that are as awkward as can be, each in its own way. */
export function extremeMaps(side) {
  const drawn = (palette) => {
    const random = new Random(palette);
    return painted(side, (row, column) =>
      Math.min(row + column, 2 * side - row - column) < 8 ? "p" : random.pick(palette),
    );
  };
  const isTurn = (row, column) => column === (row % 4 === 1 ? side - 1 : 0);
  return {
    "nothing but bonuses": painted(side, () => "b"),
    "colours and bonuses, no walls": drawn("poygpoygpoygb"),
    "bonuses among walls": drawn("bbbb*"),
    "everything at once": drawn("--**poygbb"),
    "one winding corridor of pinks": painted(side, (row, column) =>
      row % 2 === 1 && !isTurn(row, column) && row < side - 1 ? "*" : column % 97 === 5 ? "b" : "p",
    ),
  };
}
