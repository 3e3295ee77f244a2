import { duration, median, piped, ROLLCODE, report, scratchFile } from "./measure.js";
import { openInTerminal } from "./terminal.js";

const corridor = scratchFile("corridor.txt", "@ - p - -\n* * - * *\n* * t * *\n");
const middleOf3 = (measure) => median([1, 2, 3].map(measure));

function longGames() {
  const [short, long] = [4000, 40_000].map((lines) =>
    middleOf3(() => piped("Right\nLeft\n".repeat(lines / 2), "play", corridor).ms),
  );
  const figure = `${duration(long)}, ${(long / short).toFixed(1)}× the ${duration(short)} for 4,000`;
  report("a game of 40,000 lines", figure, "12×", long / short <= 12);
}

const WALK = { part: "RL", ending: "RR" };
const LONG_PROGRAMS = [
  { game: "roll", map: corridor, part: "RL", ending: "R Cond<p><D>" },
  { game: "roll", map: corridor, part: "Loop<5><RL>", ending: "R Cond<p><D>" },
  { game: "maze", map: scratchFile("walk.txt", "S.G\n"), ...WALK },
  { game: "rescue", map: scratchFile("battery.txt", "energy: 2000000\nR.E\n"), ...WALK },
];

function longPrograms() {
  for (const { game, map, part, ending } of LONG_PROGRAMS) {
    const [tenth, whole] = [100_000, 1_000_000].map((bytes) =>
      piped(`${part.repeat(bytes / part.length)}${ending}\n`, "play", map),
    );
    const growth = whole.ms / tenth.ms;
    const figure = `${Math.round(whole.megabytes)} MB, ${duration(whole.ms)}, ${growth.toFixed(1)}× the time for a tenth`;
    const isMet = whole.stdout.includes("You win!") && whole.megabytes < 500 && growth <= 12;
    report(`a win in ${game} with 1 MB of ${part}`, figure, "500 MB, 12×", isMet);
  }
}

async function longPastes() {
  const times = [];
  for (const lines of [2000, 20_000]) {
    const game = openInTerminal(80, 24, ROLLCODE);
    await game.until("lobby›");
    const paste = `\x1b[200~${"It was a dark and stormy night.\r".repeat(lines)}the end\x1b[201~`;
    times.push(await game.timeTo(paste, "the end"));
    game.close();
  }
  const [short, long] = times;
  const figure = `${duration(long)}, ${(long / short).toFixed(1)}× the ${duration(short)} for 2,000`;
  report("pasting 20,000 lines of prose", figure, "12×", long / short <= 12);
}

export async function growth() {
  longGames();
  longPrograms();
  await longPastes();
}
