import type { OpenPuzzle } from "../../grid/map.js";
import type { Block } from "../../language/ast.js";
import { hasTests } from "../../language/toolbox.js";
import type { Deadline } from "../deadline.js";
import type { Outcome, Task } from "../finding.js";
import { studyAlone } from "./alone.js";
import { Best } from "./best.js";
import { findDetours, noDetours } from "./detours.js";
import { fold } from "./fold.js";
import { JointSearch, MOST_PLACES } from "./joint.js";
import { LARGEST_SIZE } from "./layout/nodes.js";
import { Needs } from "./needs.js";
import { type Palette, paletteOf } from "./palette.js";
import { spell } from "./pieces.js";
import { SizeSearch } from "./search.js";
import { StateTable, TableFull } from "./states.js";
import { type Survey, survey } from "./survey.js";

/** The search for a first program may visit this many places, or one for so many nodes of the search by size. */
const FIRST_PLACES = 5000;
const NODES_PER_PLACE = 30;
const FOLDING_MS = 200;
/** The graph of a board thick with colours cannot be interrupted, and takes about a millisecond for this many tiles. */
const TILES_PER_MS = 400;

type OpenTask = Omit<Task, "map" | "from">;

function offerFolded({ toolbox }: OpenPuzzle, row: Block, best: Best, deadline: Deadline): void {
  if (!best.offer(fold(row, toolbox, deadline.within(FOLDING_MS)))) best.offer({ commands: row });
}

/** Gives `best` what each board shows by itself. False if one of them cannot be won with all its bonuses. */
function studyBoards(puzzle: OpenPuzzle, best: Best, deadline: Deadline): boolean {
  const { boards, toolbox } = puzzle;
  const share = deadline.share(0.7);
  const wishes = { seesColours: hasTests(toolbox), wantsRoute: boards.length === 1 };
  let steps = 0;
  for (const board of boards) {
    const hasTime = share.remaining() > board.tiles.length / TILES_PER_MS;
    const alone = hasTime ? studyAlone(board, wishes, share) : { stepsAtLeast: 1 };
    if (alone === "unsolvable") return false;
    steps += alone.stepsAtLeast;
    best.raiseSteps(steps);
    if (alone.route) offerFolded(puzzle, spell(paletteOf(puzzle), alone.route), best, deadline);
  }
  return true;
}

/** The search of all boards together: for a first program if there is none yet, and then through each size in turn. */
class Attempt {
  private readonly table: StateTable;
  private readonly survey?: Survey;
  private readonly palette: Palette;
  private isUnsolvable = false;
  /** How many places the last search for a first program was allowed. */
  private placesTried = 0;

  constructor(
    private readonly puzzle: OpenPuzzle,
    private readonly task: OpenTask,
    private readonly best: Best,
  ) {
    this.table = new StateTable(puzzle);
    this.survey = survey(this.table, task.deadline);
    this.palette = paletteOf(puzzle, this.survey);
  }

  private get isOver(): boolean {
    const { best, task } = this;
    return this.isUnsolvable || best.isSettled || (task.aim === "route" && best.size < Infinity);
  }

  run(): Outcome {
    const { palette, task } = this;
    try {
      this.seekFirstProgram(FIRST_PLACES);
      if (!this.isOver && !(palette.if || palette.repeat || palette.hasFunctions)) this.seekSmallestRow();
      if (!this.isOver && !this.deepen(false)) this.deepen(true);
      if (!task.deadline.passed()) this.seekFirstProgram(MOST_PLACES);
    } catch (error) {
      if (!(error instanceof TableFull)) throw error;
    }
    return this.best.finding() ?? (this.isUnsolvable ? "unsolvable" : "timeout");
  }

  private seekFirstProgram(places: number): void {
    if (this.isOver || this.best.size < Infinity || places <= this.placesTried) return;
    const way = JointSearch.of(this.table, this.palette, "promise", this.task.deadline, places).run();
    this.placesTried = way ? MOST_PLACES : places;
    if (way === "none") this.isUnsolvable = true;
    else if (way) offerFolded(this.puzzle, way, this.best, this.task.deadline);
  }

  /** With nothing but actions to write, a breadth-first search finds par at any size. */
  private seekSmallestRow(): void {
    const { best } = this;
    const search = JointSearch.of(this.table, this.palette, "size", this.task.deadline);
    const way = search.run();
    if (way === "none") this.isUnsolvable = true;
    else if (way && best.offer({ commands: way })) best.settle();
    else best.raiseSize(search.sizeAtLeast);
  }

  /** Exhausts one size after another. False if a program has shown that the search must be careful. */
  private deepen(isCareful: boolean): boolean {
    const { best, table, palette } = this;
    const detours = this.survey && !isCareful ? findDetours(table) : noDetours();
    const needs = new Needs(table, this.survey, palette, this.task.deadline);
    let isMisled = false;
    const search = new SizeSearch({ table, palette, needs, detours, isCareful }, (program, isInDoubt) => {
      isMisled = (!best.offer(program) || isInDoubt) && !isCareful;
      return !isMisled && !this.isOver;
    });
    while (!this.isOver && best.sizeAtLeast <= LARGEST_SIZE && search.exhaust(best.sizeAtLeast, this.task.deadline)) {
      if (best.size === best.sizeAtLeast) best.settle();
      else best.raiseSize(best.sizeAtLeast + 1);
      const places = Math.min(MOST_PLACES, search.nodes / NODES_PER_PLACE);
      if (places >= 2 * this.placesTried) this.seekFirstProgram(places);
    }
    return !isMisled;
  }
}

export function solveOpen(puzzle: OpenPuzzle, task: OpenTask): Outcome {
  const best = new Best(puzzle, task);
  return studyBoards(puzzle, best, task.deadline) ? new Attempt(puzzle, task, best).run() : "unsolvable";
}
