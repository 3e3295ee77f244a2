// Black Box from its rules alone, sharing no code with src/: the yardstick for the tests and the benchmark.

const HEADINGS = { North: [0, 1], East: [-1, 0], South: [0, -1], West: [1, 0] };

/** `hasAtom(column, row)`; the result is written as the product writes it. */
export function traceRay(size, hasAtom, { side, index }) {
  const isInside = (x, y) => x >= 1 && y >= 1 && x <= size && y <= size;
  let [dx, dy] = HEADINGS[side];
  let x = dx === 0 ? index : dx > 0 ? 0 : size + 1;
  let y = dy === 0 ? index : dy > 0 ? 0 : size + 1;
  for (;;) {
    const [left, right] = [hasAtom(x + dx + dy, y + dy - dx), hasAtom(x + dx - dy, y + dy + dx)];
    if (hasAtom(x + dx, y + dy)) return "Absorb";
    if ((left && right) || ((left || right) && !isInside(x, y))) return "Reflect";
    if (left || right) [dx, dy] = left ? [-dy, dx] : [dy, -dx];
    else [x, y] = [x + dx, y + dy];
    if (isInside(x, y)) continue;
    const exit = dx === 0 ? `${dy > 0 ? "South" : "North"},${x}` : `${dx > 0 ? "East" : "West"},${y}`;
    return exit === `${side},${index}` ? "Reflect" : `Path (${exit})`;
  }
}

export const resultOf = (ray) => (ray.exit ? `Path (${ray.exit.side},${ray.exit.index})` : ray.result);

/** Tries every combination of cells, and drops each at its first wrong ray. */
export function layoutsByBruteForce(size, atoms, rays) {
  const wanted = rays.map(resultOf);
  const grid = new Uint8Array((size + 2) ** 2);
  const hasAtom = (column, row) => grid[column * (size + 2) + row] === 1;
  const [layouts, chosen] = [[], []];
  (function choose(from) {
    if (chosen.length === atoms) {
      if (rays.every((ray, index) => traceRay(size, hasAtom, ray.entry) === wanted[index])) layouts.push([...chosen]);
      return;
    }
    for (let cell = from; cell < size * size; cell++) {
      const [column, row] = [1 + Math.floor(cell / size), 1 + (cell % size)];
      grid[column * (size + 2) + row] = 1;
      chosen.push([column, row]);
      choose(cell + 1);
      chosen.pop();
      grid[column * (size + 2) + row] = 0;
    }
  })(0);
  return layouts;
}
