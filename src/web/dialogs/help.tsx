import { type Phrase, phrasesOn } from "../../coach/phrases.js";
import { ANSWERS_HIDDEN } from "../../course/pack.js";
import { type GameMap, isOpen } from "../../grid/map.js";
import { Legend } from "../../picture/legend.js";
import { lookOf } from "../../picture/looks.js";
import { Phrases } from "../../picture/phrases.js";
import { useDesk } from "../desk.js";
import { Dialog } from "./dialog.js";

const KEYS: readonly Phrase[] = [
  ["Ctrl + Enter", "run the program"],
  ["T", "among the blocks: go to the toolbox"],
  ["Arrows, Enter", "choose a block, take it, and put it down"],
  ["M, Delete", "move a block; take it away"],
];

export function HelpDialog({ map, onClose }: { map: GameMap; onClose(): void }) {
  const { courses } = useDesk();
  const pack = courses.placeOf(map)?.pack;
  const third = isOpen(map) ? "the smallest program" : "the fewest steps and the smallest program";
  return (
    <Dialog heading="How to play" onClose={onClose}>
      <p id="dialog-summary">
        Write a program that rolls the ball to the target. You get one star for that, two with the bonuses, and three
        with {third} as well. Par is the best that any program can do.
      </p>
      <Legend map={map} look={lookOf(map, pack)} />
      <h3>Words</h3>
      <Phrases phrases={phrasesOn(map)} />
      <h3>Keys</h3>
      <Phrases phrases={KEYS} />
      <p>To throw a block away, drag it to the bin. With a screen reader, the Text tab is the easier one.</p>
      {pack?.hidesAnswers && <p>{ANSWERS_HIDDEN}</p>}
    </Dialog>
  );
}
