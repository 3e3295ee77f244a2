import { type Block, COLOURS } from "../../language/ast.js";
import type { Deadline } from "../deadline.js";
import { countBits, IntList } from "../int-list.js";
import { KeyIndex } from "./key-index.js";
import { ANSWERS, DISTANCE, EVERYTHING, FINISH, IN_REACH, NEAR_MISS, ROLLING, TEST, WON } from "./layout/rows.js";
import type { Palette } from "./palette.js";
import { canSkip, NONE, type Piece, partingColours, piecesOf, spell, spellParting } from "./pieces.js";
import type { StateTable } from "./states.js";

export const MOST_PLACES = 2_000_000;
/** What it costs to set a search up, in places. */
const SETTING_UP = 20;
/** What a bonus that is left counts for, in rolls to the target. */
const BONUS_WEIGHT = 8;

/** "none" is proven: no block of this kind wins. Nothing means that time or room ran out. */
export type Way = Block | "none" | undefined;

/** What a search shares with those that it starts for some of its boards. */
interface Shared {
  readonly table: StateTable;
  readonly palette: Palette;
  readonly pieces: readonly Piece[];
  readonly deadline: Deadline;
  readonly hopeless: KeyIndex;
  placesLeft: number;
}

/**
 * Searches the places that the boards can be in together, for a program that repeats nothing. A place is each board's
 * state and haul. Where a test tells boards apart, each side gets a search of its own, in which the others count as won.
 */
export class JointSearch {
  /** In a search by size: no program without repeats is smaller. */
  sizeAtLeast = 1;
  private readonly places: KeyIndex;
  private readonly parents = new IntList();
  private readonly lastPieces = new IntList();
  private readonly stepsTo = new IntList();
  private readonly ranks = new IntList();
  /** By rank: the places whose pieces are still to be tried. */
  private readonly queues: IntList[] = [];
  private lowestRank = 0;
  private steps = 0;
  private winner?: { readonly index: number; readonly steps: number; readonly ending?: Block };

  /** By `size`, which is for `Cond` or no test at all, it finds par. By `promise` it finds any win, much sooner. */
  static of(table: StateTable, palette: Palette, order: "size" | "promise", deadline: Deadline, places = MOST_PLACES) {
    const start = Int32Array.from(table.starts.flatMap((state, board) => [state, table.firstHauls[board] | NEAR_MISS]));
    const hopeless = new KeyIndex(start.length);
    const shared = { table, palette, pieces: piecesOf(palette), deadline, hopeless, placesLeft: places };
    return new JointSearch(shared, start, order === "size");
  }

  private constructor(
    private readonly shared: Shared,
    /** The place being worked on. */
    private readonly place: Int32Array,
    private readonly isBySize = false,
  ) {
    shared.placesLeft -= SETTING_UP;
    this.places = new KeyIndex(place.length);
    this.arrive(NONE, NONE);
  }

  run(): Way {
    const { shared, queues, places } = this;
    for (let turn = 0; this.lowestRank < queues.length; turn++) {
      const queue = queues[this.lowestRank];
      if (this.winner && !(this.isBySize && queue?.length)) break;
      if (!queue?.length) this.sizeAtLeast = ++this.lowestRank + 1;
      else if (turn % 16 === 0 && shared.deadline.passed()) return undefined;
      else if (shared.placesLeft < 0 || !this.expand(queue.items[--queue.length])) return undefined;
    }
    if (!this.winner) {
      for (let index = 0; index < places.count && shared.placesLeft > 0; index++)
        if (shared.hopeless.find(this.load(index)) < 0) shared.hopeless.add(this.place);
      return "none";
    }
    const row: Piece[] = [];
    for (let at = this.winner.index; at > 0; at = this.parents.items[at])
      row.push(shared.pieces[this.lastPieces.items[at]]);
    return spell(shared.palette, row.reverse(), this.winner.ending);
  }

  private load(index: number): Int32Array {
    const { place } = this;
    for (let at = 0; at < place.length; at++) place[at] = this.places.keys[index * place.length + at];
    this.steps = this.stepsTo.items[index];
    return place;
  }

  /** False if a search for some of the boards was cut short. */
  private expand(index: number): boolean {
    const { pieces, palette } = this.shared;
    for (let piece = 0; piece < pieces.length; piece++) {
      this.load(index);
      if (this.survives(pieces[piece])) this.arrive(index, piece);
    }
    for (let colour = 0; colour < COLOURS.length && !this.winner; colour++) {
      const ending = (partingColours(palette) >> colour) & 1 ? this.part(index, colour) : "none";
      if (!ending) return false;
      if (ending !== "none") this.winner = { index, steps: 0, ending };
    }
    return true;
  }

  private part(index: number, colour: number): Way {
    const place = this.load(index);
    let [saidYes, saidNo] = [0, 0];
    for (let at = 0; at < place.length; at += 2) {
      if (!this.make(at, TEST + colour)) return "none";
      if (this.isOn(at, colour)) saidYes |= 3 << at;
      else if (place[at] !== WON) saidNo |= 3 << at;
    }
    if (!saidYes || !saidNo) return "none";
    const sides = [saidYes, saidNo].map((side) =>
      place.map((value, at) => ((side >> at) & 1 ? value : at % 2 === 0 ? WON : EVERYTHING)),
    );
    if (sides.some((side) => this.shared.hopeless.find(side) >= 0)) return "none";
    const ways: Block[] = [];
    for (const side of sides) {
      const way = new JointSearch(this.shared, side).run();
      if (!way || way === "none") return way;
      ways.push(way);
    }
    return spellParting(this.shared.palette, colour, ways[0], ways[1]);
  }

  private arrive(parent: number, piece: number): void {
    const { place, steps } = this;
    const rank = parent === NONE ? 0 : this.isBySize ? this.ranks.items[parent] + 1 : this.promise();
    let index = this.places.find(place);
    if (index < 0) {
      this.shared.placesLeft--;
      index = this.places.add(place);
      for (const list of [this.parents, this.lastPieces, this.stepsTo, this.ranks]) list.push(rank);
      this.queues[rank] ??= new IntList();
      this.queues[rank].push(index);
      this.lowestRank = Math.min(this.lowestRank, rank);
    } else if (!this.isBySize || rank > this.ranks.items[index] || steps >= this.stepsTo.items[index]) return;
    this.parents.items[index] = parent;
    this.lastPieces.items[index] = piece;
    this.stepsTo.items[index] = steps;
    if (steps < (this.winner?.steps ?? Infinity) && this.isWon()) this.winner = { index, steps };
  }

  /** Lower is nearer to a win. */
  private promise(): number {
    let rank = 0;
    for (let at = 0; at < this.place.length; at += 2)
      rank += BONUS_WEIGHT * countBits(~this.place[at + 1]) + this.shared.table.rows[this.place[at] + DISTANCE];
    return rank;
  }

  /** Where the row may be the body of an `Until`, whose test would stop it, no roll can be left under way. */
  private isWon(): boolean {
    const { palette } = this.shared;
    for (let at = 0; at < this.place.length; at += 2) {
      if ((palette.if || !partingColours(palette)) && !this.make(at, FINISH)) return false;
      if (this.place[at] !== WON) return false;
    }
    return true;
  }

  private survives({ colour, heading }: Piece): boolean {
    for (let at = 0; at < this.place.length; at += 2) {
      if (!this.make(at, colour === NONE ? FINISH : TEST + colour)) return false;
      if (this.place[at] === WON) continue;
      this.steps++;
      if (colour === NONE || this.isOn(at, colour)) {
        if (heading === NONE || !this.make(at, heading)) return false;
      } else if (heading !== NONE && !canSkip(this.shared.palette)) return false;
    }
    return true;
  }

  private isOn(at: number, colour: number): boolean {
    return ((this.shared.table.rows[this.place[at] + ANSWERS] >> colour) & 1) === 1;
  }

  /** Makes a move on the board whose state is at this index of the place. False if that board is then lost. */
  private make(at: number, move: number): boolean {
    const { place } = this;
    const { table } = this.shared;
    const state = place[at];
    if (state === WON || (move >= TEST && !(table.rows[state + ANSWERS] & ROLLING))) return true;
    place[at] = table.after(state, move);
    place[at + 1] |= table.gainOf(state, move);
    return (place[at + 1] | table.rows[place[at] + IN_REACH]) === EVERYTHING;
  }
}
