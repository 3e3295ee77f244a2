import { describeLayout } from "../../coach/describe.js";
import { phrasesOn } from "../../coach/phrases.js";
import { type Pack, titleOf } from "../../course/pack.js";
import { numbersOf } from "../../course/puzzle-names.js";
import { tipAwayFromTerminal } from "../../course/tips.js";
import { gameOf } from "../../games/index.js";
import { boardsOf, type GameMap, isOpen } from "../../grid/map.js";
import { formatIndented } from "../../language/print.js";
import { StillBoard } from "../../picture/board.js";
import { Code, Prose } from "../../picture/code.js";
import { fitBoards } from "../../picture/fit.js";
import { Legend } from "../../picture/legend.js";
import { PAPER } from "../../picture/looks.js";
import { Phrases } from "../../picture/phrases.js";
import { runsOf } from "../../workbench/trial.js";
import { describePar, type Puzzle } from "../marking.js";
import { BOARD_GAP, Boards, documentOf } from "./document.js";

const STYLE = `
@page { margin: 14mm; }
body { max-width: calc(180mm + 3rem); font-size: 11pt; color: #000; }
@media print { body { padding: 0; } }
header { display: flex; flex-wrap: wrap; gap: 2mm 8mm; align-items: flex-end; }
h1 { flex: 1 0 100%; margin: 0; font-size: 20pt; }
.blank { flex: 1; margin: 4mm 0 0; border-bottom: 0.3mm solid; }
.blank:first-of-type { flex: 2.5; }
.phrases { display: grid; grid-template-columns: auto 1fr; gap: 0.5mm 5mm; margin: 4mm 0; padding: 2.5mm 4mm; border: 0.3mm solid; border-radius: 3mm; font-size: 9.5pt; }
.phrases dd { margin: 0; }
section { padding-top: 5mm; break-inside: avoid; }
h2 { display: flex; gap: 3mm; align-items: center; margin: 0 0 2.5mm; font-size: 14pt; }
h2 .number { flex: none; min-width: 8mm; padding: 0 1mm; border-radius: 4mm; background: #000; color: #fff; line-height: 8mm; text-align: center; }
h2 small { margin-left: auto; font-size: 9pt; font-weight: 400; }
p { margin: 1.5mm 0; overflow-wrap: anywhere; }
.line { height: 8.5mm; border-bottom: 0.25mm solid #777; }
.answer { margin-top: 2mm; padding: 2.5mm 4mm; border: 0.5mm solid; border-radius: 3mm; }
code, code span { color: #000 !important; background: none !important; font-weight: 600; }`;

/** Two puzzles fit on a page of A4. */
const ROOM = { width: 180, height: 60, largestTile: 9 };
const ROOM_FOR_LARGE = { ...ROOM, height: 150 };
const SMALLEST_READABLE_TILE = 4;
const LINES = 3;

function taskOn(map: GameMap): string {
  const { player, goal, bonuses } = gameOf(map).words;
  const collecting = map.totalBonuses > 0 ? `, with as many ${bonuses} as you can` : "";
  const boards = boardsOf(map).length > 1 ? " The same program must win every board." : "";
  const supplies = Object.entries(gameOf(map).rules.start(map).supplies ?? {});
  const stock = supplies.map(([name, amount]) => ` It starts with ${amount} ${name}.`).join("");
  return `Get the ${player} to the ${goal}${collecting}.${boards}${stock}`;
}

function Exercise({
  puzzle,
  pack,
  number,
  showsAnswer,
}: {
  puzzle: Puzzle;
  pack: Pack;
  number: number;
  showsAnswer: boolean;
}) {
  const { level, par } = puzzle;
  const { map } = level;
  const tip = tipAwayFromTerminal(level, pack);
  const runs = par && runsOf(map, par.program);
  const room = fitBoards(boardsOf(map), ROOM, BOARD_GAP).tile < SMALLEST_READABLE_TILE ? ROOM_FOR_LARGE : ROOM;
  return (
    <section>
      <h2>
        <span className="number">{number}</span>
        {titleOf(level)}
        <small>{level.name}</small>
      </h2>
      <p>{taskOn(map)}</p>
      <Boards
        map={map}
        room={room}
        draw={(board, index) => (
          <StillBoard board={board} look={PAPER} label={describeLayout(board)} run={runs?.[index]} />
        )}
      />
      <Legend map={map} look={PAPER} />
      {tip && (
        <p>
          <b>Tip:</b> <Prose text={tip} />
        </p>
      )}
      {showsAnswer ? (
        <div className="answer">
          {par && (
            <pre>
              <Code text={formatIndented(par.program)} />
            </pre>
          )}
          <p>{describePar(puzzle)}</p>
        </div>
      ) : (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines are all alike
        Array.from({ length: isOpen(map) ? LINES + 1 : LINES }, (_, line) => <div key={line} className="line" />)
      )}
    </section>
  );
}

/** A page to print. With `showsAnswers` it is the teacher's copy, and the puzzles come with their pars. */
export function worksheetOf(pack: Pack, puzzles: readonly Puzzle[], showsAnswers: boolean): string {
  const numbers = numbersOf(pack.levels);
  const heading = showsAnswers ? `${pack.title}: answers` : pack.title;
  return documentOf(
    heading,
    STYLE,
    <main>
      <header>
        <h1>{heading}</h1>
        {!showsAnswers &&
          ["Name", "Date"].map((label) => (
            <p key={label} className="blank">
              {label}
            </p>
          ))}
      </header>
      {!showsAnswers && <Phrases phrases={puzzles.flatMap(({ level }) => phrasesOn(level.map))} />}
      {puzzles.map((puzzle, index) => (
        <Exercise
          key={puzzle.level.name}
          puzzle={puzzle}
          pack={pack}
          number={numbers[index]}
          showsAnswer={showsAnswers}
        />
      ))}
    </main>,
  );
}
