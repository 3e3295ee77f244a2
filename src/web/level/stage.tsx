import { type CSSProperties, memo, useLayoutEffect, useMemo, useRef, useState } from "react";
import { capitalised } from "../../base/text.js";
import { describeLayout } from "../../coach/describe.js";
import { boardsOf, describeBoard, type GameMap } from "../../grid/map.js";
import { At, BoardSvg, Collision, Ground, Pieces, Route, sizeOfPicture } from "../../picture/board.js";
import { fitBoards } from "../../picture/fit.js";
import type { Look } from "../../picture/looks.js";
import { centreOf, TILE } from "../../picture/outline.js";
import { Bonus, Ghost, Player } from "../../picture/pieces.js";
import { isMove } from "../../play/interpreter.js";
import type { Ending } from "../../play/run.js";
import { boardScenesOf, type Scene } from "../../scene/scene.js";
import { legsOf } from "../../scene/trail.js";
import type { Run, Trial } from "../../workbench/trial.js";
import { Icon } from "../parts/icons.js";
import { type Playback, pickupsIn, tilesEntered } from "./use-playback.js";

/** Between boards, and for a caption, in pixels. */
const GAP = [12, 28] as const;
const LARGEST_TILE = 110;
/** What a phone has room for. There the stage is only as high as the boards need. */
const PHONE = { width: 366, height: 330, largestTile: 48 };

const RESULTS: Record<Ending, string> = {
  won: "won",
  stopped: "not there yet",
  blocked: "hits a wall",
  stranded: "stranded",
  endless: "never ends",
};

function captionOf(map: GameMap, index: number, ending?: Ending): string {
  const name = capitalised(boardsOf(map)[index].name ?? describeBoard(map, index));
  return ending ? `${name}: ${RESULTS[ending]}` : name;
}

const PlannedRoute = memo(({ run, look }: { run: Run; look: Look }) => (
  <Route board={run.board} look={look} legs={legsOf(run.moves)} />
));

/** The ball rolls by a transition to its tile, and spins whole turns on the way, so that it ends upright. */
function Ball({ board, tile, playback }: { board: GameMap; tile: number; playback?: Playback }) {
  const [x, y] = centreOf(board, tile);
  const entered = playback?.msPerTile ? tilesEntered(playback.stepper, playback.position) : [];
  const beat = playback?.stepper.stops[playback.position - 1]?.beat;
  const turns = beat && isMove(beat) ? Math.sign(tile - beat.before.tile) * Math.ceil(entered.length / 4) : 0;
  const style = {
    transform: `translate(${x}px, ${y}px)`,
    "--roll": `${entered.length * (playback?.msPerTile ?? 0)}ms`,
    "--turns": turns,
  };
  return (
    <g className="ball" style={style as CSSProperties}>
      <g key={playback?.position} className={tile === board.goal ? "spin home" : "spin"}>
        <Player game={board.game} />
      </g>
    </g>
  );
}

interface BoardProps {
  readonly scene: Scene;
  readonly run: Run;
  readonly look: Look;
  /** Set for the board that the beat on show is on. */
  readonly playback?: Playback;
}

function LiveBoard({ scene: { map: board, state, ghost, blocked }, run, look, playback }: BoardProps) {
  const label = useMemo(() => describeLayout(board), [board]);
  return (
    <BoardSvg board={board} label={label}>
      <Ground board={board} look={look} />
      <PlannedRoute run={run} look={look} />
      <Pieces board={board} taken={state.taken} />
      {playback &&
        pickupsIn(playback).map(({ tile, delay }) => (
          <At key={tile} point={centreOf(board, tile)}>
            <g className="pickup" style={{ animationDelay: `${delay}ms` }}>
              <Bonus game={board.game} />
            </g>
          </At>
        ))}
      {ghost !== undefined && ghost !== state.tile && (
        <At point={centreOf(board, ghost)}>
          <Ghost />
        </At>
      )}
      <Ball board={board} tile={state.tile} playback={playback} />
      {blocked && <Collision board={board} move={blocked} />}
    </BoardSvg>
  );
}

function useRoom() {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => setRoom({ width, height }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, { ...room, largestTile: LARGEST_TILE }] as const;
}

/** All of a map's boards, as large as they fit. */
export function Stage({
  scene,
  trial,
  look,
  playback,
}: {
  scene: Scene;
  trial: Trial;
  look: Look;
  playback?: Playback;
}) {
  const [element, room] = useRoom();
  const boards = boardsOf(scene.map);
  const { across, tile } = fitBoards(boards, room, GAP);
  const current = playback?.stepper.stops[playback.position - 1]?.board;
  const onPhone = fitBoards(boards, PHONE, GAP);
  return (
    <div className="stage" ref={element} style={{ "--shape": `${PHONE.width} / ${onPhone.height}` } as CSSProperties}>
      <div className="boards" style={{ gridTemplateColumns: `repeat(${across}, auto)`, columnGap: GAP[0] }}>
        {boardScenesOf(scene).map((each, index) => (
          <figure key={describeBoard(scene.map, index)} style={{ width: (sizeOfPicture(each.map)[0] / TILE) * tile }}>
            {boards.length > 1 && (
              <figcaption className={each.ending} style={{ height: GAP[1] }}>
                {each.ending && each.ending !== "stopped" && <Icon name={each.ending === "won" ? "tick" : "close"} />}
                <span>{captionOf(scene.map, index, each.ending)}</span>
              </figcaption>
            )}
            <LiveBoard
              scene={each}
              run={trial.runs[index]}
              look={look}
              playback={index === current ? playback : undefined}
            />
          </figure>
        ))}
      </div>
    </div>
  );
}
