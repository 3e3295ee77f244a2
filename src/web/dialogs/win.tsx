import type { CSSProperties } from "react";
import { Random } from "../../base/random.js";
import { type AfterMilestone, remarksOn } from "../../coach/evaluation.js";
import type { WinCard } from "../../coach/win-card.js";
import { levelAt, nextLevel, type Place } from "../../course/course.js";
import type { NamedMap } from "../../course/pack.js";
import { hex, PIECE_COLOURS, TILE_COLOURS } from "../../picture/looks.js";
import { MAX_STARS } from "../../play/score.js";
import { LEVEL_MAP_LINK, linkTo } from "../address.js";
import { useDesk } from "../desk.js";
import { Figures } from "../level/figures.js";
import { Button } from "../parts/button.js";
import { Icon } from "../parts/icons.js";
import { Messages } from "../parts/messages.js";
import { Stars } from "../parts/stars.js";
import { Dialog } from "./dialog.js";

const AFTER_MILESTONE: AfterMilestone = { pack: "Press Hand in to give it to your teacher." };
const PAINTS = [...Object.values(TILE_COLOURS), ...Object.values(PIECE_COLOURS)].map(hex);

function Confetti({ count }: { count: number }) {
  const random = new Random(count);
  const scraps = Array.from({ length: count }, (_, id) => {
    const style = {
      left: `${random.below(100)}%`,
      background: random.pick(PAINTS),
      animationDelay: `${random.below(900)}ms`,
      "--drift": `${random.below(30) - 15}vw`,
    };
    return { id, style: style as CSSProperties };
  });
  return (
    <div className="confetti">
      {scraps.map(({ id, style }) => (
        <i key={id} style={style} />
      ))}
    </div>
  );
}

interface WinProps {
  readonly level: NamedMap;
  readonly place?: Place;
  readonly card: WinCard;
  onAdopt(program: string): void;
  onClose(): void;
}

export function WinDialog({ level, place, card, onAdopt, onClose }: WinProps) {
  const desk = useDesk();
  const { stars, comparisons, coaching, milestone } = card;
  const next = place && nextLevel(desk.progress, place.course, place);
  const onward = next && levelAt(next) !== level ? levelAt(next) : undefined;
  const isFinish = milestone !== undefined && milestone.kind !== "last-level";
  const mended = coaching?.program;
  const crown = (
    <>
      <Confetti count={isFinish ? 120 : stars * 20} />
      {isFinish && (
        <div className={milestone.isGolden ? "cup golden" : "cup"}>
          <Icon name="cup" />
        </div>
      )}
    </>
  );
  return (
    <Dialog heading="You win!" className="win" crown={crown} onClose={onClose}>
      <div id="dialog-summary">
        <Stars count={stars} />
        <Figures map={level.map} comparisons={comparisons} showsTicks />
        <Messages messages={remarksOn(card, AFTER_MILESTONE)} />
      </div>
      <div className="choices">
        {stars < MAX_STARS && (
          <Button
            onClick={() => {
              if (mended) onAdopt(mended);
              onClose();
            }}
          >
            {mended ? "Show me" : "Try for more stars"}
          </Button>
        )}
        <a className="button go" href={onward ? linkTo(desk, onward) : LEVEL_MAP_LINK} data-first>
          <span>{onward ? "Next level" : "All levels"}</span>
          <Icon name="next" />
        </a>
      </div>
    </Dialog>
  );
}
