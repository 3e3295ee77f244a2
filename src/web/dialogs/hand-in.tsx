import { type FormEvent, useState } from "react";
import { say } from "../../coach/message.js";
import { starsOn } from "../../course/course.js";
import { tidiedName } from "../../course/hand-in.js";
import { handInFileName, handInOf, workOn } from "../../course/homework.js";
import { type NamedMap, type Pack, titleOf } from "../../course/pack.js";
import { useDesk } from "../desk.js";
import { Button } from "../parts/button.js";
import { Stars } from "../parts/stars.js";
import { Dialog } from "./dialog.js";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

const STATES = { unfinished: "not finished", missing: "not begun" };

/** `level` says which world is offered first. A map of the player's own is handed in alone. */
export function HandInDialog({ level, onClose }: { level?: NamedMap; onClose(): void }) {
  const desk = useDesk();
  const place = desk.courses.placeOf(level?.map);
  const alone: Pack[] = level && !place ? [{ name: level.name, title: titleOf(level), levels: [level] }] : [];
  const packs = [...alone, ...desk.course];
  const [chosen, setChosen] = useState(place ? packs.indexOf(place.pack) : 0);
  const pack = packs[chosen];
  const work = workOn(pack.levels, desk.progress, desk.notebook);

  function handIn(event: FormEvent): void {
    event.preventDefault();
    const pupil = tidiedName(desk.settings.pupil);
    const name = handInFileName(pupil, pack.name);
    download(name, handInOf(pupil, work));
    desk.tell(say("good", `Your hand-in is among your downloads, as ${name}. Give it to your teacher.`));
    onClose();
  }

  return (
    <Dialog heading="Hand in your work" onClose={onClose}>
      <p id="dialog-summary">
        You get a file for your teacher, with your best wins and your unfinished programs. You can also open it in
        Rollcode on another computer.
      </p>
      <form onSubmit={handIn}>
        <label>
          Your name
          <input
            data-first
            required
            pattern=".*\S.*"
            autoComplete="name"
            value={desk.settings.pupil}
            onChange={({ target }) => desk.choose({ pupil: target.value })}
          />
        </label>
        {packs.length > 1 && (
          <label>
            Puzzles
            <select value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
              {packs.map(({ name, title }, index) => (
                <option key={name} value={index}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        )}
        <ul className="work">
          {work.map(({ level: each, state }) => (
            <li key={each.name}>
              <span>{titleOf(each)}</span>
              {state === "won" ? <Stars count={starsOn(desk.progress, each)} /> : <small>{STATES[state]}</small>}
            </li>
          ))}
        </ul>
        <div className="choices">
          <Button type="submit" className="go" icon="handIn">
            Download
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
