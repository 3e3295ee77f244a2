import { DIRECTIONS, type OpenProgram } from "../../language/ast.js";
import { Deadline } from "../deadline.js";
import { Choices, type Setting } from "./choices.js";
import { Failures } from "./failures.js";
import { BODY, MAIN_NODE } from "./layout/nodes.js";
import { ALL_COLOURS, ANSWERS, EVERYTHING, HEADINGS, IN_REACH, ROLLING, UNKNOWN } from "./layout/rows.js";
import { FORKED, FRAME, HAUL, LOST, MAY_HAVE_WON, RUN, SLOT, STATE } from "./layout/runs.js";
import { Machine } from "./machine.js";
import { isUndecided, Sketch } from "./sketch.js";
import { writeProgram } from "./write.js";

/** In nodes, commands and tiles: well under a millisecond. */
const WORK_BETWEEN_POLLS = 10_000;
const LASTING_FAILURES = 1 << 18;
const PASSING_FAILURES = 1 << 12;

/** Hears of each program that seems to win, and of whether it does so by an endless run. It says whether to go on. */
export type Judge = (program: OpenProgram, isEndless: boolean) => boolean;

/** Goes through the programs of one size, depth first. It runs every board as far as it can, and then fills a hole. */
export class SizeSearch extends Choices {
  nodes = 0;
  private readonly machine: Machine;
  /** Failures of sketches without functions hold for good, and the others only while the functions stay the same. */
  private readonly lasting: Failures;
  private readonly passing: Failures;
  private judged = 0;
  private nextPoll = 0;
  private isStopped = false;
  private deadline = Deadline.NEVER;

  constructor(
    setting: Setting,
    private readonly judge: Judge,
  ) {
    super(setting, new Sketch());
    const { starts, firstHauls } = setting.table;
    this.machine = new Machine(setting.table, this.sketch);
    this.machine.runs.set(starts.flatMap((start, board) => [MAIN_NODE + BODY, start, firstHauls[board], 0]));
    this.lasting = new Failures(this.machine.runs, LASTING_FAILURES);
    this.passing = new Failures(this.machine.runs, PASSING_FAILURES);
  }

  /** Whether it got through the whole size. It must be known that no smaller program wins. */
  exhaust(size: number, deadline: Deadline): boolean {
    this.size = this.tallies[0].budget = size;
    this.deadline = deadline;
    this.isStopped = deadline.passed();
    this.advance(0, 0);
    return !this.isStopped;
  }

  /** Resumes each run from this one on that is no longer at a hole. */
  protected advance(level: number, from: number): void {
    if (this.isStopped) return;
    const { machine } = this;
    const { runs, top } = machine;
    const { content } = this.sketch;
    const isFull = this.tallies[level].spare === 0;
    let run = from;
    while (
      run < runs.length &&
      (runs[run + SLOT] < 0 || isUndecided(content[runs[run + SLOT]], runs[run + SLOT], isFull))
    )
      run += RUN;
    if (run === runs.length) {
      this.chooseHole(level);
      return;
    }
    const slot = runs[run + SLOT];
    const state = runs[run + STATE];
    const haul = runs[run + HAUL];
    const frame = runs[run + FRAME];
    const result = machine.resume(run, isFull);
    const work = ++this.nodes + machine.commandsRun + this.setting.table.tilesWalked;
    if (work > this.nextPoll) {
      this.nextPoll = work + WORK_BETWEEN_POLLS;
      this.isStopped = this.deadline.passed();
    }
    if (result === LOST) return;
    if (result === FORKED) this.fork(level, run);
    else this.advance(level, run + RUN);
    runs[run + SLOT] = slot;
    runs[run + STATE] = state;
    runs[run + HAUL] = haul;
    runs[run + FRAME] = frame;
    machine.top = top;
  }

  private fork(level: number, run: number): void {
    const { options, isInFunction } = this.sketch;
    const { forkNode, forkOptions } = this.machine;
    const all = options[forkNode];
    for (let side = 0; side < 2; side++) {
      options[forkNode] = side === 0 ? forkOptions : all ^ forkOptions;
      const next = this.tallyAfter(level);
      if (isInFunction[forkNode]) next.edition = ++this.editions;
      this.advance(level + 1, run);
    }
    options[forkNode] = all;
  }

  /** The main block's own hole comes last, so that every board that is still running waits there. */
  private chooseHole(level: number): void {
    const { runs } = this.machine;
    const { owner } = this.sketch;
    const { metInMain, metInFunctions } = this.tallies[level];
    let hole = -1;
    let missing = 0;
    for (let run = 0; run < runs.length; run += RUN) {
      const slot = runs[run + SLOT];
      if (slot < 0) continue;
      if (hole < 0 || owner[hole] === MAIN_NODE) hole = slot;
      const met = missing | metInFunctions | (owner[slot] === MAIN_NODE ? 0 : metInMain);
      missing |= this.setting.needs.of(runs[run + STATE], runs[run + HAUL], met);
    }
    if (hole < 0) this.offer();
    else if (owner[hole] === MAIN_NODE) this.beginCommand(level, hole, missing);
    else if (this.tallies[level].canAfford(missing)) this.fill(level, hole, missing, this.headingsAt(hole), 0);
  }

  private offer(): void {
    const isEndless = this.machine.runs.some((value, at) => at % RUN === SLOT && value === MAY_HAVE_WON);
    this.judged++;
    this.isStopped = !this.judge(writeProgram(this.sketch, this.setting.palette), isEndless) || this.deadline.passed();
  }

  /** No run comes back to the main block's earlier commands, so their empty bodies are paid for now. */
  private beginCommand(level: number, hole: number, missing: number): void {
    const next = this.tallyAfter(level);
    next.budget -= next.emptyInMain;
    next.emptyInMain = next.metInMain = next.openRepeats = 0;
    if (!next.canAfford(missing)) return;
    const { budget, edition } = next;
    const { judged } = this;
    const { isCareful } = this.setting;
    // If a smaller budget could win from here, there would be a smaller program.
    if (!isCareful && (edition ? this.passing : this.lasting).note(edition, budget - 1) >= budget) return;
    this.fill(level + 1, hole, missing, this.headingsAt(hole), isCareful ? 0 : this.knownOnEveryBoard());
    if (!edition && judged === this.judged && !this.isStopped) this.lasting.note(edition, budget);
  }

  /** The directions that no board at the hole loses by. */
  private headingsAt(hole: number): number {
    const { runs } = this.machine;
    const { rows } = this.setting.table;
    let headings = HEADINGS;
    for (let run = 0; run < runs.length; run += RUN) {
      for (let heading = 0; heading < DIRECTIONS.length && runs[run + SLOT] === hole; heading++) {
        const move = runs[run + STATE] + 2 * heading;
        const hope = runs[run + HAUL] | rows[move + 1] | rows[rows[move] + IN_REACH];
        if (hope !== EVERYTHING && rows[move] !== UNKNOWN) headings &= ~(1 << heading);
      }
    }
    return headings;
  }

  private knownOnEveryBoard(): number {
    const { runs } = this.machine;
    let some = 0;
    let all = ALL_COLOURS;
    for (let run = 0; run < runs.length; run += RUN) {
      if (runs[run + SLOT] < 0) continue;
      some |= this.setting.table.rows[runs[run + STATE] + ANSWERS];
      all &= this.setting.table.rows[runs[run + STATE] + ANSWERS];
    }
    return some & ROLLING ? 0 : (all << 4) | (ALL_COLOURS & ~some);
  }
}
