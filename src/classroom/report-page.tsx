import type { ReactNode } from "react";
import type { Problem } from "../base/problem.js";
import { capitalised, counted, printable } from "../base/text.js";
import { describeScore } from "../coach/describe.js";
import { titleOf } from "../course/pack.js";
import type { GameMap } from "../grid/map.js";
import { boardsOf } from "../grid/map.js";
import type { OpenProgram } from "../language/ast.js";
import { formatIndented } from "../language/print.js";
import { BoardSvg, Ground, Pieces, Route, RunEnd } from "../picture/board.js";
import { Code } from "../picture/code.js";
import type { Room } from "../picture/fit.js";
import { INK, lookOf } from "../picture/looks.js";
import { formatStars } from "../play/score.js";
import { legsOf } from "../scene/trail.js";
import { placeOfProblem } from "../workbench/bench.js";
import { runsOf } from "../workbench/trial.js";
import { tidied } from "../workbench/writing.js";
import { Boards, documentOf } from "./document.js";
import type { Mark } from "./marking.js";
import { describePar, problemWith } from "./marking.js";
import type { PuzzleSummary, Report } from "./report.js";
import {
  ALIKE_MEANS,
  describeClass,
  describeOutcomes,
  listOfNames,
  SIGNS_MEAN,
  STRUGGLING_MEANS,
  signOf,
} from "./report.js";

const STYLE = `
body { max-width: 75rem; background: #f6f7fb; }
h1 { margin: 0; font-size: 2rem; }
h2 { margin: 0 0 0.4rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1rem; }
p { margin: 0.3rem 0; overflow-wrap: anywhere; }
.quiet { color: #565d75; font-weight: 400; }
.signs { white-space: pre-wrap; }
section { margin-top: 1.2rem; padding: 1.1rem 1.3rem; border: 1px solid #dfe2ee; border-radius: 14px; background: #fff; }
.notes { display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
.notes section { flex: 1 1 20rem; min-width: 0; }
.notes ul { margin: 0.4rem 0 0; padding-left: 1.1rem; overflow-wrap: anywhere; }
.scrolls { max-height: 80vh; overflow: auto; }
table { width: 100%; border-spacing: 3px; }
th { position: sticky; top: 0; background: #fff; font-weight: 600; }
thead th { z-index: 1; padding: 0.2rem; font-size: 0.8rem; vertical-align: bottom; }
thead th span { display: block; width: 0; min-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
tr > :first-child { left: 0; width: 12rem; min-width: 7rem; padding-right: 0.8rem; text-align: left; overflow-wrap: anywhere; }
tbody th { top: auto; }
td { padding: 0; text-align: center; white-space: nowrap; }
td button { width: 100%; min-width: 3.2em; padding: 0.3rem 0.2rem; border: 0; border-radius: 7px; color: inherit; font: inherit; cursor: pointer; }
td button:hover { box-shadow: inset 0 0 0 2px ${INK}; }
.stars-3 { background: #bfe8c4; } .stars-2 { background: #e9f3c3; } .stars-1 { background: #fdeab5; } .stars-0 { background: #fbd2cf; }
.absent { border-radius: 7px; background: #eceef5; padding: 0.3rem; }
.puzzles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1.6rem; margin-top: 0.8rem; }
article { break-inside: avoid; }
article .boards { margin: 0.5rem 0; }
pre { margin: 0.6rem 0; padding: 0.6rem 0.8rem; border-radius: 9px; background: #f1f2f8; }
[popover] { width: min(46rem, 94vw); max-height: 92vh; padding: 1.3rem; border: 0; border-radius: 16px; color: inherit; }
[popover]::backdrop { background: #1d234099; }
[popover] > button { float: right; padding: 0.3rem 0.8rem; border: 1px solid; border-radius: 8px; background: none; font: inherit; cursor: pointer; }
.slip { outline: 2px solid #c81e1e; background: #fbd2cf; }
.stock { position: absolute; width: 0; height: 0; }
@media print { body { padding: 0; background: none; } .scrolls { max-height: none; overflow: visible; } }`;

const [LARGE, SMALL] = [
  { width: 184, height: 110, largestTile: 12 },
  { width: 84, height: 44, largestTile: 6 },
];
/** Beyond this a program is cut short on the page, and so is a list of names. */
const [LONGEST_SHOWN, MOST_NAMES] = [5000, 12];

const layerId = (layer: string, puzzle: number, board: number) => `${layer}-${puzzle}-${board}`;

/** Each board is drawn once, and every picture of it refers to that. */
function Stock({ puzzles }: Report) {
  const layers = puzzles.flatMap(({ level: { map } }, puzzle) =>
    boardsOf(map).flatMap((board, index) => [
      { id: layerId("ground", puzzle, index), layer: <Ground board={board} look={lookOf(map)} /> },
      { id: layerId("pieces", puzzle, index), layer: <Pieces board={board} atStart /> },
    ]),
  );
  return (
    <svg className="stock" aria-hidden="true">
      <defs>
        {layers.map(({ id, layer }) => (
          <g key={id} id={id}>
            {layer}
          </g>
        ))}
      </defs>
    </svg>
  );
}

function Routes({ map, puzzle, program, room }: { map: GameMap; puzzle: number; program?: OpenProgram; room: Room }) {
  const runs = program && runsOf(map, program);
  const draw = (board: GameMap, index: number) => (
    <BoardSvg board={board} label={runs ? "The board, with the program's route" : "The board"}>
      <use href={`#${layerId("ground", puzzle, index)}`} />
      {runs && <Route board={board} look={lookOf(map)} legs={legsOf(runs[index].moves)} />}
      <use href={`#${layerId("pieces", puzzle, index)}`} />
      {runs && <RunEnd run={runs[index]} />}
    </BoardSvg>
  );
  return <Boards map={map} room={room} draw={draw} />;
}

function Listing({ text, error }: { text: string; error?: Problem }) {
  const shown = tidied(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
  return (
    <pre>
      <Code text={shown} marks={error ? [{ ...placeOfProblem(shown, error), name: "slip" }] : []} />
    </pre>
  );
}

/** What a click on a result shows. Pupils with the same text share one. */
interface Detail {
  readonly id: string;
  readonly puzzle: number;
  readonly names: string[];
}

function detailsOf({ pupils }: Report): Map<Mark, Detail> {
  const details = new Map<Mark, Detail>();
  for (const { name, marks } of pupils) {
    for (const [puzzle, mark] of marks.entries()) {
      if (mark && !details.has(mark)) details.set(mark, { id: `result-${details.size}`, puzzle, names: [] });
      if (mark) details.get(mark)?.names.push(name);
    }
  }
  return details;
}

function Result({ mark, detail: { id, puzzle, names } }: { mark: Mark; detail: Detail }) {
  const { replay, text, stars } = mark;
  const { level } = mark.puzzle;
  const isRead = replay.outcome !== "error";
  return (
    <div id={id} popover="auto">
      <button type="button" popoverTarget={id}>
        Close
      </button>
      <h2>
        {titleOf(level)} {formatStars(stars)}
      </h2>
      <p className="quiet">Handed in by {names.length > MOST_NAMES ? `${names.length} pupils` : listOfNames(names)}.</p>
      <Listing text={text} error={isRead ? undefined : replay.error} />
      <Routes map={level.map} puzzle={puzzle} program={isRead ? replay.program : undefined} room={LARGE} />
      <p>
        <b>{replay.outcome === "won" ? `Won with ${describeScore(level.map, replay)}.` : problemWith(mark)}</b>
      </p>
      <p className="quiet">{describePar(mark.puzzle)}</p>
    </div>
  );
}

function Cell({ mark, detail }: { mark?: Mark; detail?: Detail }) {
  if (!mark) return <td title="not handed in">{signOf(mark)}</td>;
  const label = mark.stars > 0 ? counted(mark.stars, "star") : mark.replay.outcome;
  return (
    <td>
      <button type="button" className={`stars-${mark.stars}`} popoverTarget={detail?.id} aria-label={label}>
        {signOf(mark)}
      </button>
    </td>
  );
}

function Marks({
  report: { puzzles, pupils, absent, mostStars },
  details,
}: {
  report: Report;
  details: Map<Mark, Detail>;
}) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          {puzzles.map(({ level }, index) => (
            <th key={level.name} scope="col" title={level.name}>
              {index + 1}
              {puzzles.length <= 10 && <span className="quiet">{titleOf(level)}</span>}
            </th>
          ))}
          <th scope="col">Stars of {mostStars}</th>
        </tr>
      </thead>
      <tbody>
        {pupils.map(({ name, marks, stars }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {marks.map((mark, index) => (
              <Cell key={puzzles[index].level.name} mark={mark} detail={mark && details.get(mark)} />
            ))}
            <td>
              <b>{stars}</b>
            </td>
          </tr>
        ))}
        {absent.map((name) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="absent" colSpan={puzzles.length + 1}>
              absent
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Note({
  heading,
  about,
  items,
}: {
  heading: string;
  about?: string;
  items: readonly (readonly [string, string])[];
}): ReactNode {
  if (items.length === 0) return undefined;
  return (
    <section>
      <h2>{heading}</h2>
      {about && <p className="quiet">{about}</p>}
      <ul>
        {items.map(([label, text]) => (
          <li key={label + text}>
            <b>{label}:</b> {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

function PuzzleCard({ puzzle, index }: { puzzle: PuzzleSummary; index: number }) {
  const { level, par, concept } = puzzle;
  return (
    <article>
      <h3>
        {index + 1}. {titleOf(level)} <span className="quiet">{concept}</span>
      </h3>
      <p>{describeOutcomes(puzzle).join(" ")}</p>
      <Routes map={level.map} puzzle={index} program={par?.program} room={SMALL} />
      {par && <Listing text={formatIndented(par.program)} />}
      <p className="quiet">{describePar(puzzle)}</p>
    </article>
  );
}

export function reportAsPage(report: Report): string {
  const { title, puzzles, concepts, alike, unread } = report;
  const details = detailsOf(report);
  return documentOf(
    `${title}: class report`,
    STYLE,
    <main>
      <Stock {...report} />
      <h1>{title}</h1>
      <p className="quiet">Class report: {describeClass(report)}.</p>
      <section>
        <h2>Marks</h2>
        <p className="quiet">Click a result to see the program and its route.</p>
        <div className="scrolls">
          <Marks report={report} details={details} />
        </div>
        <p className="quiet signs">{SIGNS_MEAN}</p>
      </section>
      <div className="notes">
        <Note
          heading="Who is struggling"
          about={STRUGGLING_MEANS}
          items={concepts.map(({ name, struggling }) => [capitalised(name), listOfNames(struggling)])}
        />
        <Note
          heading="Alike"
          about={ALIKE_MEANS}
          items={alike.map(({ puzzle, pupils }) => [titleOf(puzzle), listOfNames(pupils)])}
        />
        <Note heading="Not read" items={unread.map(({ file, error }) => [printable(file), error.message])} />
      </div>
      <section>
        <h2>Puzzles</h2>
        <div className="puzzles">
          {puzzles.map((puzzle, index) => (
            <PuzzleCard key={puzzle.level.name} puzzle={puzzle} index={index} />
          ))}
        </div>
      </section>
      {[...details].map(([mark, detail]) => (
        <Result key={detail.id} mark={mark} detail={detail} />
      ))}
    </main>,
  );
}
