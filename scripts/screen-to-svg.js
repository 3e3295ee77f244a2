import xterm from "@xterm/headless";

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 14];
const [PAPER, INK] = ["#121218", "#d8d8e0"];
const NAMED = ["#121218", "#ff6b6b", "#69db7c", "#ffd43b", "#74a0fc", "#da77f2", "#66d9e8", "#d8d8e0"];

function colourOf(isDefault, isRgb, value, fallback) {
  if (isDefault) return fallback;
  if (isRgb) return `#${value.toString(16).padStart(6, "0")}`;
  if (value < 16) return NAMED[value % 8];
  const cube = [36, 6, 1].map((place) => Math.floor((value - 16) / place) % 6).map((level) => level && 55 + 40 * level);
  return `rgb(${value < 232 ? cube : Array(3).fill(8 + 10 * (value - 232))})`;
}

function styleOf(cell) {
  const ink = colourOf(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor(), INK);
  const paper = colourOf(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor(), PAPER);
  const [fill, ground] = cell.isInverse() ? [paper, ink] : [ink, paper];
  const extras = [
    cell.isBold() && ' font-weight="bold"',
    cell.isDim() && ' opacity=".6"',
    cell.isUnderline() && ' text-decoration="underline"',
  ];
  return { ground, text: `fill="${fill}"${extras.filter(Boolean).join("")}` };
}

/** Draws a captured terminal screen, colour codes and all, with each character in its own cell. */
export async function screenToSvg(screen, columns, rows) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, convertEol: true });
  await new Promise((done) => terminal.write(screen.replace(/\n$/, ""), done));
  const [grounds, texts] = [[], []];
  for (let row = 0; row < rows; row++) {
    const runs = [];
    for (let column = 0; column < columns; column++) {
      const cell = terminal.buffer.active.getLine(row).getCell(column);
      const { ground, text } = styleOf(cell);
      const [x, y] = [MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
      if (runs.at(-1)?.ground === ground) runs.at(-1).width += WIDTH;
      else runs.push({ ground, x, y, width: WIDTH });
      const character = cell.getChars().replace(/[&<>]/, (mark) => `&#${mark.charCodeAt(0)};`);
      if (character.trim() && !(character === "█" && ground !== PAPER))
        texts.push(`<text x="${x}" y="${y + 14}" ${text}>${character}</text>`);
    }
    for (const { ground, x, y, width } of runs) {
      if (ground !== PAPER)
        grounds.push(`<rect x="${x}" y="${y}" width="${width}" height="${HEIGHT}" fill="${ground}"/>`);
    }
  }
  const size = `width="${columns * WIDTH + 2 * MARGIN}" height="${rows * HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    `<g shape-rendering="crispEdges">${grounds.join("")}</g>`,
    texts.join(""),
    "</svg>\n",
  ].join("\n");
}
