import { useEffect, useLayoutEffect, useState } from "react";
import { attempt } from "../base/problem.js";
import { say } from "../coach/message.js";
import { type NamedMap, titleOf } from "../course/pack.js";
import { levelAtAddress, linkTo } from "./address.js";
import { type Desk, useDesk } from "./desk.js";
import { listenForIntake } from "./intake.js";
import { Level } from "./level/level.js";
import { LevelMap } from "./level-map.js";
import { IconButton } from "./parts/button.js";
import { Messages } from "./parts/messages.js";

function News() {
  const desk = useDesk();
  return (
    <div role="status">
      {desk.news.length > 0 && (
        <div className="news">
          <Messages messages={desk.news} />
          <IconButton icon="close" label="Close this message" onClick={() => desk.tell()} />
        </div>
      )}
    </div>
  );
}

/** The address says which screen is shown, so that Back, a reload and a bookmark all work. */
function useAddressedLevel(desk: Desk): { level?: NamedMap; last?: NamedMap } | undefined {
  const [shown, setShown] = useState<{ level?: NamedMap; last?: NamedMap }>();
  useLayoutEffect(() => {
    function follow(): void {
      const found = attempt(() => levelAtAddress(desk, location.hash));
      if (!found.ok) desk.tell(say("error", found.error.message));
      setShown((before) => ({ level: found.ok ? found.value : undefined, last: before?.level }));
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [desk]);
  return shown;
}

export function App() {
  const desk = useDesk();
  const shown = useAddressedLevel(desk);
  const level = shown?.level;
  useEffect(() => listenForIntake(desk), [desk]);
  useEffect(() => {
    const pack = desk.course.length === 1 ? desk.course[0] : undefined;
    document.title = [level ? titleOf(level) : pack?.title, "Rollcode"].filter(Boolean).join(" · ");
  }, [desk, level]);
  return (
    <>
      <News />
      {level ? <Level key={linkTo(desk, level)} level={level} /> : shown && <LevelMap last={shown.last} />}
    </>
  );
}
