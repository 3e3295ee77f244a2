import xterm from "@xterm/headless";

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 14];

/** A terminal's own colours: its paper, its ink, and the sixteen that have names. */
export const THEMES = {
  dark: {
    paper: "#16161c",
    ink: "#d8d8e0",
    named:
      "#000 #e05555 #4fc465 #d9b23a #4a6fdc #c065d8 #3fb8c8 #c8c8d0 #666670 #ff8070 #7ce88c #ffe860 #84a8ff #ff9cf0 #70f0f8 #fff",
  },
  light: {
    paper: "#ffffff",
    ink: "#202028",
    named:
      "#000 #c02020 #108028 #946c00 #1848c0 #a020a8 #087c90 #bbb #666 #f05040 #30d040 #f0e020 #5080ff #f070f0 #30e0e8 #fff",
  },
};

function colourOf(isDefault, isRgb, value, fallback, { named }) {
  if (isDefault) return fallback;
  if (isRgb) return `#${value.toString(16).padStart(6, "0")}`;
  if (value < 16) return named.split(" ")[value];
  const cube = [36, 6, 1].map((place) => Math.floor((value - 16) / place) % 6).map((level) => level && 55 + 40 * level);
  return `rgb(${value < 232 ? cube : Array(3).fill(8 + 10 * (value - 232))})`;
}

function styleOf(cell, theme) {
  const ink = colourOf(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor(), theme.ink, theme);
  const paper = colourOf(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor(), theme.paper, theme);
  const [fill, ground] = cell.isInverse() ? [paper, ink] : [ink, paper];
  const extras = [
    cell.isBold() && ' font-weight="bold"',
    cell.isDim() && ' opacity=".6"',
    cell.isUnderline() && ' text-decoration="underline"',
  ];
  return { fill, ground, extras: extras.filter(Boolean).join("") };
}

/** Terminals draw these themselves, edge to edge. A block's place here has a bit for each quarter that it inks. */
const BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** A row of quarter cells, each given as its colour, as one rectangle for each run. They are gathered by colour. */
function addRuns(paths, colours, y) {
  for (let start = 0, end = 0; start < colours.length; start = end) {
    while (colours[end] === colours[start]) end++;
    const width = ((end - start) * WIDTH) / 2;
    const path = `M${MARGIN + (start * WIDTH) / 2} ${y}h${width}v${HEIGHT / 2}h${-width}z`;
    paths.set(colours[start], (paths.get(colours[start]) ?? "") + path);
  }
}

/** Draws a captured terminal screen, colour codes and all, with each character in its own cell. */
export async function screenToSvg(screen, columns, rows, theme = THEMES.dark) {
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, convertEol: true });
  await new Promise((done) => terminal.write(screen.replace(/\n$/, ""), done));
  const [grounds, texts] = [new Map(), []];
  for (let row = 0; row < rows; row++) {
    const y = MARGIN + row * HEIGHT;
    const halves = [[], []];
    for (let column = 0; column < columns; column++) {
      const cell = terminal.buffer.active.getLine(row).getCell(column);
      const { fill, ground, extras } = styleOf(cell, theme);
      const character = cell.getChars().replace(/[&<>]/, (mark) => `&#${mark.charCodeAt(0)};`);
      const inked = Math.max(0, BLOCKS.indexOf(character));
      for (const quarter of [0, 1, 2, 3]) halves[quarter >> 1].push(inked & (1 << quarter) ? fill : ground);
      if (character.trim() && !inked)
        texts.push(`<text x="${MARGIN + column * WIDTH}" y="${y + 14}" fill="${fill}"${extras}>${character}</text>`);
    }
    for (const half of [0, 1]) addRuns(grounds, halves[half], y + (half * HEIGHT) / 2);
  }
  grounds.delete(theme.paper);
  const shapes = [...grounds].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`);
  const size = `width="${columns * WIDTH + 2 * MARGIN}" height="${rows * HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${theme.paper}"/>`,
    `<g shape-rendering="crispEdges">${shapes.join("")}</g>`,
    texts.join(""),
    "</svg>\n",
  ].join("\n");
}
