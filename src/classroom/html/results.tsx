import type { Problem } from "../../base/problem.js";
import { describeScore } from "../../coach/describe.js";
import { titleOf } from "../../course/pack.js";
import { boardsOf, type GameMap } from "../../grid/map.js";
import type { OpenProgram } from "../../language/ast.js";
import { BoardSvg, Ground, Pieces, Route, RunEnd } from "../../picture/board.js";
import { Code } from "../../picture/code.js";
import type { Room } from "../../picture/fit.js";
import { lookOf } from "../../picture/looks.js";
import { formatStars } from "../../play/score.js";
import { legsOf } from "../../scene/trail.js";
import { placeOfProblem } from "../../workbench/bench.js";
import { runsOf } from "../../workbench/trial.js";
import { tidied } from "../../workbench/writing.js";
import { describePar, type Mark, problemWith } from "../marking.js";
import type { Report } from "../report.js";
import { listOfNames } from "../roster.js";
import { Boards } from "./document.js";

const ROOM = { width: 184, height: 110, largestTile: 12 };
/** Beyond this a program is cut short on the page, and so is a list of names. */
const [LONGEST_SHOWN, MOST_NAMES] = [5000, 12];

const layerId = (layer: string, puzzle: number, board: number) => `${layer}-${puzzle}-${board}`;

/** Each board is drawn once, and every picture of it refers to that. */
export function Stock({ puzzles }: Report) {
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

export function Routes({
  map,
  puzzle,
  program,
  room,
}: {
  map: GameMap;
  puzzle: number;
  program?: OpenProgram;
  room: Room;
}) {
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

export function Listing({ text, error }: { text: string; error?: Problem }) {
  const shown = tidied(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
  return (
    <pre>
      <Code text={shown} marks={error ? [{ ...placeOfProblem(shown, error), name: "slip" }] : []} />
    </pre>
  );
}

/** What a click on a result shows. Pupils with the same text share one. */
export interface Detail {
  readonly id: string;
  readonly puzzle: number;
  readonly names: string[];
}

export function detailsOf({ pupils }: Report): Map<Mark, Detail> {
  const details = new Map<Mark, Detail>();
  for (const { name, marks } of pupils) {
    for (const [puzzle, mark] of marks.entries()) {
      if (mark && !details.has(mark)) details.set(mark, { id: `result-${details.size}`, puzzle, names: [] });
      if (mark) details.get(mark)?.names.push(name);
    }
  }
  return details;
}

export function Result({ mark, detail: { id, puzzle, names } }: { mark: Mark; detail: Detail }) {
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
      <Routes map={level.map} puzzle={puzzle} program={isRead ? replay.program : undefined} room={ROOM} />
      <p>
        <b>{replay.outcome === "won" ? `Won with ${describeScore(level.map, replay)}.` : problemWith(mark)}</b>
      </p>
      <p className="quiet">{describePar(mark.puzzle)}</p>
    </div>
  );
}
