import { useEffect, useRef } from "react";
import { say } from "../../coach/message.js";
import type { Place } from "../../course/course.js";
import { type NamedMap, titleOf } from "../../course/pack.js";
import { LEVEL_MAP_LINK } from "../address.js";
import { useDesk } from "../desk.js";
import { IconButton } from "../parts/button.js";
import { Icon } from "../parts/icons.js";
import { Best } from "../parts/stars.js";
import { TopButtons } from "../parts/top-buttons.js";

export function LevelHeader({ level, place }: { level: NamedMap; place?: Place }) {
  const desk = useDesk();
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader learns of the new screen from where the focus is.
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  async function copyLink(): Promise<void> {
    const isCopied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    desk.tell(
      say(
        "plain",
        `${isCopied ? "The link is copied" : "Copy the link from the address bar"}. It carries this whole map.`,
      ),
    );
  }
  return (
    <header className="top">
      <a className="button folds" href={LEVEL_MAP_LINK}>
        <Icon name="levels" />
        <span>Levels</span>
      </a>
      <div className="titles">
        <p>{place ? `${place.pack.title} · ${place.index + 1} of ${place.pack.levels.length}` : "Your own map"}</p>
        <h1 ref={heading} tabIndex={-1}>
          {titleOf(level)}
        </h1>
      </div>
      <Best win={desk.progress.best(level.map)} />
      {!place && <IconButton icon="link" label="Copy a link to this map" onClick={copyLink} />}
      <TopButtons level={level} />
    </header>
  );
}
