import { DIRECTIONS, MAX_DEPTH, type OpenProgram } from "../../language/ast.js";
import type { Deadline } from "../deadline.js";
import { countBits, IntList } from "../int-list.js";
import { EMPTY_WORD, wordAfter } from "./detours.js";
import { KeyIndex } from "./key-index.js";
import { FORKED, FRAME, HAUL, LOST, MAY_HAVE_WON, Machine, RUN, SLOT, STATE } from "./machine.js";
import type { Palette } from "./palette.js";
import {
  BODY,
  CALL,
  COND,
  COUNTS,
  END,
  FIRST_COMMAND,
  FUNCTION,
  HOLE,
  IDLE,
  IF,
  MAIN_NODE,
  MOST_NODES,
  NEXT,
  nodeOfFunction,
  OTHERWISE,
  REPEAT,
  Sketch,
  SLOTS,
  UNTIL_TARGET,
} from "./sketch.js";
import { ALL_COLOURS, ANSWERS, EVERYTHING, IN_REACH_WITHOUT, ROLLING, type StateTable } from "./states.js";
import { writeProgram } from "./write.js";

export const LARGEST_SIZE = 100;
const WORK_BETWEEN_POLLS = 20_000;
const MOST_REMEMBERED = 1 << 21;
const SMALLEST_WITH_IDLE_FUNCTION = 9;

export interface Setting {
  readonly table: StateTable;
  readonly palette: Palette;
  readonly detours: Uint8Array;
  readonly isCareful: boolean;
}

/** Hears of each program that seems to win, and says whether to go on. */
export type Judge = (program: OpenProgram, isInDoubt: boolean) => boolean;

export class SizeSearch {
  nodes = 0;
  private readonly sketch = new Sketch();
  private readonly machine: Machine;
  private readonly runs: Int32Array;
  private readonly table: StateTable;
  private readonly palette: Palette;
  private readonly detours: Uint8Array;
  private readonly isCareful: boolean;
  private readonly word = new Int32Array(MOST_NODES * SLOTS).fill(EMPTY_WORD);
  private readonly depth = new Int32Array(MOST_NODES * SLOTS);
  private readonly inFunction = new Uint8Array(MOST_NODES * SLOTS);
  private readonly callsOwed = new Int32Array(FIRST_COMMAND);
  private readonly seen: KeyIndex;
  private readonly failedWith = new IntList();
  private readonly key: Int32Array;
  private size = 0;
  private budget = 0;
  private nextNode = FIRST_COMMAND;
  private nextFunction = nodeOfFunction(0);
  private emptyInMain = 0;
  private emptyInFunctions = 0;
  private owedCalls = 0;
  private headingsInMain = 0;
  private headingsInFunctions = 0;
  private candidates = 0;
  private nextPoll = 0;
  private isStopped = false;
  private deadline!: Deadline;

  constructor(
    { table, palette, detours, isCareful }: Setting,
    private readonly judge: Judge,
  ) {
    this.table = table;
    this.palette = palette;
    this.detours = detours;
    this.isCareful = isCareful;
    this.machine = new Machine(table, this.sketch);
    this.runs = this.machine.runs;
    table.starts.forEach((start, board) => {
      this.runs.set([MAIN_NODE + BODY, start, table.firstHauls[board], 0], board * RUN);
    });
    this.key = new Int32Array(2 * table.starts.length);
    this.seen = new KeyIndex(this.key.length);
  }

  exhaust(size: number, deadline: Deadline): boolean {
    this.size = this.budget = size;
    this.deadline = deadline;
    this.isStopped = deadline.passed();
    this.choose();
    return !this.isStopped;
  }

  private advance(from: number): void {
    const { runs, machine } = this;
    const isFull = this.budget === 0;
    let run = from;
    while (run < runs.length && (runs[run] < 0 || (!isFull && this.sketch.content[runs[run]] === HOLE))) run += RUN;
    if (run === runs.length) {
      this.choose();
      return;
    }
    const slot = runs[run + SLOT];
    const state = runs[run + STATE];
    const haul = runs[run + HAUL];
    const frame = runs[run + FRAME];
    const { top } = machine;
    const result = machine.resume(run, isFull);
    if (++this.nodes + machine.commandsRun + this.table.tilesWalked > this.nextPoll) this.poll();
    if (result === LOST) return;
    if (this.isStopped) {
    } else if (result === FORKED) {
      const { options } = this.sketch;
      const { forkNode, forkOptions } = machine;
      const all = options[forkNode];
      options[forkNode] = forkOptions;
      this.advance(run);
      options[forkNode] = all ^ forkOptions;
      this.advance(run);
      options[forkNode] = all;
    } else this.advance(run + RUN);
    runs[run + SLOT] = slot;
    runs[run + STATE] = state;
    runs[run + HAUL] = haul;
    runs[run + FRAME] = frame;
    machine.top = top;
  }

  private poll(): void {
    this.nextPoll = this.nodes + this.machine.commandsRun + this.table.tilesWalked + WORK_BETWEEN_POLLS;
    this.isStopped ||= this.deadline.passed();
  }

  private choose(): void {
    if (this.isStopped) return;
    const { runs } = this;
    const { rows } = this.table;
    const { owner } = this.sketch;
    let inner = -1;
    let outer = -1;
    let missing = 0;
    for (let run = 0; run < runs.length; run += RUN) {
      const slot = runs[run + SLOT];
      if (slot < 0) continue;
      let absent = 15 & ~this.headingsInFunctions;
      if (owner[slot] === MAIN_NODE) outer = slot;
      else {
        absent &= ~this.headingsInMain;
        if (inner < 0) inner = slot;
      }
      absent &= ~missing;
      for (let heading = 0; absent >> heading; heading++)
        if ((runs[run + HAUL] | rows[runs[run + STATE] + IN_REACH_WITHOUT + heading]) !== EVERYTHING)
          missing |= absent & (1 << heading);
    }
    if (inner >= 0) this.fill(inner, missing);
    else if (outer >= 0) this.beginCommand(outer, missing);
    else {
      this.candidates++;
      const isInDoubt = runs.some((value, at) => at % RUN === SLOT && value === MAY_HAVE_WON);
      this.isStopped = !this.judge(writeProgram(this.sketch, this.palette), isInDoubt) || this.deadline.passed();
    }
  }

  private beginCommand(slot: number, missing: number): void {
    const { emptyInMain, headingsInMain, candidates, key, runs } = this;
    const budget = this.budget - emptyInMain;
    const remembers = !this.isCareful && this.nextFunction === nodeOfFunction(0) && budget > 1;
    let index = -1;
    if (remembers) {
      for (let run = 0; run < runs.length; run += RUN) {
        key[run >> 1] = runs[run] < 0 ? runs[run] : runs[run + STATE];
        key[(run >> 1) + 1] = runs[run] < 0 ? 0 : runs[run + HAUL];
      }
      index = this.seen.find(key);
      if (index >= 0 && this.failedWith.items[index] >= budget) return;
      if (index < 0 && this.seen.count < MOST_REMEMBERED) {
        index = this.seen.add(key);
        this.failedWith.push(0);
      }
    }
    this.budget = budget;
    this.emptyInMain = this.headingsInMain = 0;
    this.fill(slot, missing);
    this.budget = budget + emptyInMain;
    this.emptyInMain = emptyInMain;
    this.headingsInMain = headingsInMain;
    if (index >= 0 && candidates === this.candidates && !this.isStopped) this.failedWith.items[index] = budget;
  }

  private fill(slot: number, missing: number): void {
    const { sketch, palette, budget, emptyInMain, emptyInFunctions, headingsInMain, headingsInFunctions } = this;
    const { content, kind, options } = sketch;
    const owed = countBits(missing) + this.owedCalls;
    if (budget < owed || budget < emptyInMain + emptyInFunctions) return;
    const parent = sketch.owner[slot];
    const before = slot & -SLOTS;
    const isFirst = slot === parent + BODY && parent !== MAIN_NODE;
    const inFunction = before < FIRST_COMMAND ? before !== MAIN_NODE : this.inFunction[before] === 1;
    const node = this.nextNode;
    const onlyDirection = kind[parent] === COND;

    const isLoneLeaf = kind[parent] === FUNCTION && content[parent + BODY] === before && kind[before] <= CALL;
    if (!isFirst && (this.isCareful || !isLoneLeaf)) {
      content[slot] = END;
      this.advance(0);
      content[slot] = HOLE;
    }
    const empty = emptyInMain + emptyInFunctions - (isFirst ? 1 : 0);
    if (budget <= empty) return;
    if (isFirst && inFunction) this.emptyInFunctions--;
    else if (isFirst) this.emptyInMain--;
    this.nextNode += SLOTS;
    this.inFunction[node] = inFunction ? 1 : 0;
    this.depth[node] = this.depth[parent] + 1;
    this.budget = budget - 1;

    const word = slot === before + NEXT ? this.word[before] : EMPTY_WORD;
    const headings = (budget > owed ? 15 : missing) & ~this.detours[word];
    for (let heading = 0; heading < DIRECTIONS.length; heading++) {
      if (!(headings & (1 << heading))) continue;
      sketch.place(slot, node, heading, 0);
      this.word[node] = wordAfter(word, heading);
      if (inFunction) this.headingsInFunctions = headingsInFunctions | (1 << heading);
      else this.headingsInMain = headingsInMain | (1 << heading);
      this.advance(0);
    }
    this.headingsInMain = headingsInMain;
    this.headingsInFunctions = headingsInFunctions;
    this.word[node] = EMPTY_WORD;

    if (!onlyDirection) {
      for (let called = nodeOfFunction(0); called < this.nextFunction; called += SLOTS) {
        const pays = this.callsOwed[called] > 0 ? 1 : 0;
        if (budget <= owed - pays) continue;
        sketch.place(slot, node, CALL, called);
        this.callsOwed[called] -= pays;
        this.owedCalls -= pays;
        this.advance(0);
        this.callsOwed[called] += pays;
        this.owedCalls += pays;
      }
      const owes = this.isCareful ? 0 : 1;
      if (palette.hasFunctions && this.nextFunction < FIRST_COMMAND && budget > Math.max(owed, empty + 1) + owes) {
        const called = this.nextFunction;
        sketch.place(slot, node, CALL, called);
        this.nextFunction += SLOTS;
        this.callsOwed[called] = owes;
        this.owedCalls += owes;
        this.emptyInFunctions++;
        this.advance(0);
        this.emptyInFunctions--;
        this.owedCalls -= owes;
        this.nextFunction = called;
      }

      const mayIdle =
        kind[parent] === IF ||
        (kind[parent] === FUNCTION && palette.hasIdleFunction && this.size >= SMALLEST_WITH_IDLE_FUNCTION);
      if (isFirst && mayIdle && budget - palette.idleSize >= Math.max(owed, empty)) {
        this.budget = budget - palette.idleSize;
        sketch.place(slot, node, IDLE, 0);
        this.advance(0);
      }

      // What the test just before has made known.
      let known = 0;
      let on = 0;
      const tested = kind[before] === IF || kind[before] === REPEAT ? options[before] : 0;
      if (tested && !(tested & ~ALL_COLOURS)) {
        const saidYes = slot === before + (kind[before] === IF ? BODY : NEXT);
        const saidNo = slot === before + (kind[before] === IF ? OTHERWISE : BODY);
        if (saidYes) {
          known = ALL_COLOURS;
          on = tested;
        } else if (saidNo) known = palette.absentColour | (tested & (tested - 1) ? 0 : tested);
      }
      if (parent === MAIN_NODE && !this.isCareful) {
        let some = 0;
        let all = ALL_COLOURS;
        for (let run = 0; run < this.runs.length; run += RUN) {
          if (this.runs[run] < 0) continue;
          some |= this.table.rows[this.runs[run + STATE] + ANSWERS];
          all &= this.table.rows[this.runs[run + STATE] + ANSWERS];
        }
        if (!(some & ROLLING)) {
          known |= ALL_COLOURS & (all | ~some);
          on |= all;
        }
      }

      if (inFunction) this.emptyInFunctions++;
      else this.emptyInMain++;
      if (palette.cond & ~known && (budget > owed || missing)) {
        this.budget = budget;
        sketch.place(slot, node, COND, palette.cond & ~known);
        this.advance(0);
      }
      this.budget = budget - 1;
      if (budget > Math.max(owed, empty + 1) && this.depth[node] <= MAX_DEPTH) {
        if (palette.if & ~known) {
          sketch.place(slot, node, IF, palette.if & ~known);
          this.advance(0);
        }
        const neverReturns = kind[parent] === REPEAT && !(options[parent] & ~(COUNTS | UNTIL_TARGET));
        const repeats = palette.repeat & ~on & ~(neverReturns ? UNTIL_TARGET : 0);
        if (repeats) {
          sketch.place(slot, node, REPEAT, repeats);
          this.advance(0);
        }
      }
    }
    content[slot] = HOLE;
    this.nextNode = node;
    this.budget = budget;
    this.emptyInMain = emptyInMain;
    this.emptyInFunctions = emptyInFunctions;
  }
}
