import type { NamedMap, Pack } from "./pack.js";

/** A few of the campaign's tips say what to type in the terminal. On a page or on paper these take their place. */
const AWAY_FROM_TERMINAL = new Map([
  ["1-1-first-roll", "The ball rolls until a wall stops it or it reaches the target. Try Right."],
  ["1-3-two-ways", "Roll over a bonus to collect it. Only one way round has it."],
  ["1-4-snail", "A program can be long. Add one move after another, and watch the route grow."],
  ["1-6-cottage", "In an open room, every wall is a place to stop and turn."],
  ["1-7-ghost", "Follow your program one step at a time. Where does Down Left Down leave the ball?"],
  [
    "4-1-towers",
    "A function names up to three moves, to use again and again. Try: Function Down Function with Right Up Right",
  ],
]);

export function tipAwayFromTerminal({ name, map }: NamedMap, { world }: Pick<Pack, "world">): string | undefined {
  return (world && AWAY_FROM_TERMINAL.get(name)) || map.tip;
}
