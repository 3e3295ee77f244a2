import type { Random } from "../../base/random.js";
import { DIRECTIONS, type Direction } from "../../language/ast.js";
import { formatProgram } from "../../language/print.js";
import type { Finding } from "../../solver/finding.js";
import type { Concept } from "../concepts.js";

const OWNERS =
  `Ant Badger Bear Beetle Bunny Camel Crab Dragon Duck Ferret Fox Frog Gecko Giant Goat Hamster Hippo Kitten
  Koala Lion Llama Mole Monkey Mouse Otter Owl Panda Parrot Penguin Pirate Puppy Robot Seal Snail Tiger Toad Turtle
  Wizard Wombat Zebra`.split(/\s+/);

const OUTINGS: Record<Concept, string> = {
  sequence: "walk trail path stroll tunnel burrow lane trip ramble errand journey picnic",
  condition: "choice signpost crossroads turning lanterns signals junction detour clue secret shortcut compass",
  loop: "stairs steps zigzag ladder hike staircase slope hops skips wiggle march hill",
  function: "dance trick tune pattern habit spell chorus echo recipe rhyme parade waltz",
};

/** Each shows its concept with two directions at a right angle. */
const TIPS: Record<Concept, (first: Direction, second: Direction) => string> = {
  sequence: (first, second) =>
    `The ball rolls until a wall stops it. ${first} ${second} means: roll ${first.toLowerCase()} to the wall, then roll ${second.toLowerCase()}.`,
  condition: (first, second) =>
    `Cond turns the ball on a colour. ${first} Cond<p><${second}> means: roll ${first.toLowerCase()}, stop on pink, then roll ${second.toLowerCase()}.`,
  loop: (first, second) =>
    `A loop repeats two actions. Loop<2><${first} ${second}> is the same as ${first} ${second} ${first} ${second}.`,
  function: (first, second) => {
    const [body, link] = [`${first} ${second} ${first}`, DIRECTIONS[DIRECTIONS.indexOf(second) ^ 2]];
    return `Name up to three actions after with. Function ${link} Function with ${body} means: ${body}, ${link}, ${body}.`;
  },
};

export function titleFor(concept: Concept, random: Random): string {
  return `${random.pick(OWNERS)}'s ${random.pick(OUTINGS[concept].split(" "))}`;
}

/** The example is the turn that par is written with least, so that copying it does not solve the puzzle. */
export function tipFor(concept: Concept, { program }: Finding): string {
  const written: string[] = formatProgram(program).match(new RegExp(DIRECTIONS.join("|"), "g")) ?? [];
  const uses = (turn: string[]) =>
    written.filter((each, index) => turn.includes(each) && turn.includes(written[index + 1])).length;
  const turns = DIRECTIONS.map((first, heading) => [first, DIRECTIONS[(heading + 1) % 4]]);
  const [first, second] = turns.sort((a, b) => uses(a) - uses(b))[0];
  return TIPS[concept](first, second);
}
