import type { Grid } from "../grid/map.js";
import { DIRECTIONS, type OpenProgram } from "../language/ast.js";
import { formatProgram } from "../language/print.js";

/** The eight ways to turn and mirror a picture. */
const SYMMETRIES = [false, true].flatMap((transposes) =>
  [false, true].flatMap((flipsRows) => [false, true].map((flipsColumns) => ({ transposes, flipsRows, flipsColumns }))),
);

/** A text that two grids share exactly if one is a mirror image or rotation of the other. */
export function gridShape({ width, height, tiles }: Grid): string {
  const views = SYMMETRIES.map(({ transposes, flipsRows, flipsColumns }) => {
    const [across, down] = transposes ? [height, width] : [width, height];
    const view = new Uint8Array(tiles.length);
    for (let tile = 0; tile < tiles.length; tile++) {
      const [row, column] = [Math.floor(tile / width), tile % width];
      const [y, x] = transposes ? [column, row] : [row, column];
      view[(flipsRows ? down - 1 - y : y) * across + (flipsColumns ? across - 1 - x : x)] = tiles[tile];
    }
    return `${across} ${new TextDecoder().decode(view)}`;
  });
  return views.sort()[0];
}

/** A text that two programs share exactly if they differ only by mirroring, rotation and the names of colours. */
export function programShape(program: OpenProgram): string {
  const text = formatProgram(program);
  const colours = [...new Set(text.match(/Cond<.>/g))];
  const uncoloured = text.replace(/Cond<.>/g, (cond) => `Cond<${colours.indexOf(cond)}>`);
  const views = [1, 3].flatMap((sense) =>
    DIRECTIONS.map((_, turns) =>
      DIRECTIONS.reduce((view, name, heading) => view.replaceAll(name, `${(sense * heading + turns) % 4}`), uncoloured),
    ),
  );
  return views.sort()[0];
}
