import { memo, useDeferredValue, useEffect, useRef } from "react";
import { describeStars } from "../coach/milestone.js";
import { levelAt, levelsOf, nextLevel, starsAmong } from "../course/course.js";
import { keyOf } from "../course/map-key.js";
import { type NamedMap, type Pack, titleOf } from "../course/pack.js";
import { boardsOf, type GameMap } from "../grid/map.js";
import { StillBoard } from "../picture/board.js";
import { lookOf } from "../picture/looks.js";
import { Player } from "../picture/pieces.js";
import { linkTo } from "./address.js";
import { useDesk } from "./desk.js";
import { Icon } from "./parts/icons.js";
import { Best, Star } from "./parts/stars.js";
import { TopButtons } from "./parts/top-buttons.js";
import { styleOfWorld } from "./parts/world-style.js";

/** The little pictures are most of the work of this screen, so they follow once the rest is there. */
const Thumbnail = memo(({ map, world }: { map: GameMap; world?: Pack["world"] }) =>
  useDeferredValue(true, false) ? (
    <StillBoard board={boardsOf(map)[0]} look={lookOf(map, { world })} />
  ) : (
    <span className="board" />
  ),
);

function Mascot() {
  return (
    <svg className="mascot" viewBox="-4.5 -4.5 9 9" aria-hidden="true">
      <Player game="roll" />
    </svg>
  );
}

interface WorldProps {
  readonly pack: Pack;
  /** The level that the ball waits on. */
  readonly next?: NamedMap;
  readonly last?: NamedMap;
}

function World({ pack, next, last }: WorldProps) {
  const desk = useDesk();
  const { title, levels, world } = pack;
  return (
    <section className="world" style={styleOfWorld(lookOf(levels[0].map, pack))}>
      <header>
        <h2>{title}</h2>
        <p className="tally">
          <Star />
          {describeStars(desk.progress, levels)}
        </p>
      </header>
      <ol>
        {levels.map((level, index) => {
          const win = desk.progress.best(level.map);
          return (
            <li key={keyOf(level.map) + level.name}>
              <a
                href={linkTo(desk, level)}
                className={win ? "card won" : "card"}
                aria-current={level === next && "step"}
                data-last={level === last || undefined}
              >
                <span className="number">{index + 1}</span>
                {level === next && <Mascot />}
                <Thumbnail map={level.map} world={world} />
                <b>{titleOf(level)}</b>
                <Best win={win} />
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Every level with its stars. `last` is the one that the player has just come from. */
export function LevelMap({ last }: { last?: NamedMap }) {
  const desk = useDesk();
  const { course, progress } = desk;
  const place = nextLevel(progress, course);
  const next = place && levelAt(place);
  const ownMaps = desk.ownMaps.all();
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.querySelector<HTMLElement>("[data-last]")?.focus(), []);
  return (
    <div className="level-map">
      <header className="top">
        <h1>
          <Mascot />
          Rollcode
        </h1>
        <TopButtons level={last ?? next} canOpen />
      </header>
      <main ref={main}>
        <div className="welcome">
          <p>
            {next
              ? "Tell the ball where to roll. Can you find the best program there is?"
              : "Every level has three stars. Well done!"}
          </p>
          {next && (
            <a className="button go" href={linkTo(desk, next)}>
              <Icon name="run" />
              <span>{starsAmong(progress, levelsOf(course)) > 0 ? `Go on: ${titleOf(next)}` : "Play"}</span>
            </a>
          )}
        </div>
        {course.map((pack) => (
          <World key={pack.name} pack={pack} next={next} last={last} />
        ))}
        {ownMaps.length > 0 && <World pack={{ name: "own", title: "Your own maps", levels: ownMaps }} />}
      </main>
    </div>
  );
}
