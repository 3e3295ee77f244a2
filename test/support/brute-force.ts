// The rolling game and a search over its programs, written from the rules alone: it shares no code with src/.

const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const WON = "won";

/** Every position the game can be in between two actions, and what each action makes of it. */
function explore(rows, alphabet) {
  const at = (row, column) => rows[row]?.[column] ?? "*";
  /** Ends the roll under way, if any, given the colour that the next action tests for. */
  function settle({ row, column, rolling, taken }, colour) {
    while (rolling && at(row + STEPS[rolling][0], column + STEPS[rolling][1]) !== "*") {
      [row, column] = [row + STEPS[rolling][0], column + STEPS[rolling][1]];
      if (at(row, column) === "b") taken = [...new Set([...taken, `${row}:${column}`])].sort();
      if (at(row, column) === "t" || at(row, column) === colour) break;
    }
    return { row, column, taken };
  }
  function read(position, { colour, direction }) {
    if (position[WON]) return position;
    const ball = settle(position, colour);
    const tile = at(ball.row, ball.column);
    if (tile === "t") return { [WON]: true, taken: ball.taken };
    if (colour && tile !== colour) return ball;
    return at(ball.row + STEPS[direction][0], ball.column + STEPS[direction][1]) === "*"
      ? undefined
      : { ...ball, rolling: direction };
  }

  const row = rows.findIndex((line) => line.includes("@"));
  const positions = [{ row, column: rows[row].indexOf("@"), taken: [] }];
  const numbers = new Map([[JSON.stringify(positions[0]), 0]]);
  const table = [];
  for (const position of positions) {
    table.push(
      alphabet.map((each) => {
        const next = read(position, each);
        if (!next) return -1;
        const key = JSON.stringify(next);
        if (!numbers.has(key)) numbers.set(key, positions.push(next) - 1);
        return numbers.get(key);
      }),
    );
  }
  const isWon = positions.map((position) => position[WON] === true);
  // Ending the program lets the last roll run out, as a plain action would.
  const prize = table.map(([next]) => (next >= 0 && isWon[next] ? positions[next].taken.length : -1));
  return { table, isWon, prize };
}

/** The best figures over all programs, with every loop and every function body tried; null if none wins. */
export function bruteForce(rows, order = "optimum") {
  const text = rows.join("");
  const colours = [..."poyg"].filter((colour) => text.includes(colour));
  const alphabet = [undefined, ...colours].flatMap((colour) => [..."UDLR"].map((direction) => ({ colour, direction })));
  if (colours.length < 4) alphabet.push({ colour: "absent", direction: "U" });
  const { table, isWon, prize } = explore(rows, alphabet);
  const bonuses = Math.max(...prize);
  if (bonuses < 0) return null;

  const [perStep, perSize] = order === "optimum" ? [1000, 1] : [1, 1000];
  function edge(from, list, size) {
    let [to, cost] = [from, size * perSize];
    for (const symbol of list) {
      to = table[to][symbol];
      if (to < 0) return [];
      if (!isWon[to]) cost += perStep;
    }
    return [[to, cost]];
  }
  const singles = alphabet.map((_, symbol) => [symbol]);
  const longer = (lists) => lists.flatMap((list) => singles.map((single) => [...list, ...single]));
  const loops = longer(singles).flatMap((pair) => [1, 2, 3, 4, 5].map((passes) => Array(passes).fill(pair).flat()));
  const withoutCalls = table.map((_, from) => {
    const all = [...singles.flatMap((list) => edge(from, list, 1)), ...loops.flatMap((list) => edge(from, list, 3))];
    return [...new Map(all.sort((a, b) => b[1] - a[1]))];
  });

  let best = Infinity;
  for (const body of [[], ...singles, ...longer(singles), ...longer(longer(singles))]) {
    const costs = table.map(() => Infinity).with(0, body.length * perSize);
    const queue = [0];
    for (const from of queue) {
      if (prize[from] === bonuses) best = Math.min(best, costs[from]);
      for (const [to, cost] of [...withoutCalls[from], ...edge(from, body, 1)]) {
        if (costs[from] + cost >= Math.min(costs[to], best)) continue;
        costs[to] = costs[from] + cost;
        queue.push(to);
      }
    }
  }
  const [major, minor] = [Math.floor(best / 1000), best % 1000];
  return order === "optimum" ? { bonuses, steps: major, size: minor } : { bonuses, steps: minor, size: major };
}
