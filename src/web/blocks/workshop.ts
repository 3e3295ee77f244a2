import * as Blockly from "blockly/core";
import type { GameMap } from "../../grid/map.js";
import { toolboxFor } from "./definitions.js";
import { inject } from "./inject.js";
import { isHead, NOTE, type SavedBlock, START } from "./shapes.js";
import { Tapping } from "./tapping.js";
import { textOf } from "./to-text.js";

const MARGIN = 20;

/** Start, then the functions in the order of their names, then the spare stacks. */
function startFirst(a: Blockly.Block, b: Blockly.Block): number {
  const rankOf = ({ type }: Blockly.Block) => (type === START ? "a" : isHead(type) ? type : "z");
  return rankOf(a).localeCompare(rankOf(b));
}

/** The one Blockly workspace. Its keyboard plug-in cannot be set up twice, so it moves from level to level. */
export class Workshop {
  private readonly element = document.createElement("div");
  private workspace?: Blockly.WorkspaceSvg;
  private onEdit?: (text: string) => void;
  /** The text that is on show, and how its blocks spell it. The player's own spelling stays until a block changes. */
  private shown?: { text: string; asBlocks: string };
  private tapping?: Tapping;
  private readonly marked = new Map<string, Blockly.BlockSvg>();

  /** Moves into `host`, for a map. Gives the way to leave it again. */
  open(host: HTMLElement, map: GameMap, onEdit: (text: string) => void): () => void {
    host.append(this.element);
    const workspace = this.workspace ?? this.start();
    [this.onEdit, this.shown] = [onEdit, undefined];
    Blockly.svgResize(workspace);
    workspace.updateToolbox(toolboxFor(map));
    workspace.getFlyout()?.scrollToStart();
    const observer = new ResizeObserver(() => Blockly.svgResize(workspace));
    observer.observe(host);
    return () => {
      observer.disconnect();
      // Blockly tells of a change a moment after it, and that moment may not have come yet.
      this.notice(workspace);
      workspace.hideChaff();
      this.onEdit = undefined;
      this.element.remove();
    };
  }

  show(text: string, stacks: readonly SavedBlock[]): void {
    const { workspace } = this;
    if (!workspace || text === this.shown?.text) return;
    const isFirst = !this.shown;
    const before = this.commands();
    const anchorAt = before.indexOf(this.tapping?.anchor as Blockly.BlockSvg);
    const blocks = stacks.map((stack) =>
      stack.type === START ? { ...stack, deletable: false, movable: false } : stack,
    );
    Blockly.serialization.workspaces.load({ blocks: { languageVersion: 0, blocks } }, workspace);
    Blockly.renderManagement.triggerQueuedRenders();
    this.arrange(workspace);
    if (isFirst) workspace.scroll(0, 0);
    this.shown = { text, asBlocks: this.textIn(workspace) };
    // After an undo, tapping goes on from the block before the one that has gone.
    const after = this.commands();
    if (this.tapping)
      this.tapping.anchor = !isFirst && after.length === before.length - 1 ? after[anchorAt - 1] : undefined;
    this.tapping?.showPlace();
  }

  /** Gives a class to one block, by its index among the program's commands, and takes it from the last that had it. */
  mark(name: string, index: number | undefined): void {
    const old = this.marked.get(name);
    if (old && !old.isDeadOrDying()) old.removeClass(name);
    const block = index === undefined ? undefined : this.commands()[index];
    if (!block) return;
    block.addClass(name);
    this.marked.set(name, block);
    if (name === "running") this.reveal(block);
  }

  /** The program's blocks in the order of its text, without notes. */
  private commands(): Blockly.BlockSvg[] {
    const heads = this.workspace?.getTopBlocks().filter(({ type }) => isHead(type)) ?? [];
    const blocks = heads.sort(startFirst).flatMap((head) => head.getDescendants(true).slice(1));
    return blocks.filter(({ type }) => type !== NOTE);
  }

  private start(): Blockly.WorkspaceSvg {
    const workspace = inject(this.element);
    const tapping = new Tapping(workspace);
    [this.workspace, this.tapping] = [workspace, tapping];
    workspace.addChangeListener((event) => {
      const isTouched = event instanceof Blockly.Events.Click || event instanceof Blockly.Events.BlockDrag;
      if (isTouched) tapping.anchor = workspace.getBlockById(event.blockId ?? "") ?? undefined;
      this.notice(workspace);
    });
    const shelf = workspace.getFlyout()?.getWorkspace();
    shelf?.addChangeListener((event) => {
      const tapped = event instanceof Blockly.Events.Click ? shelf.getBlockById(event.blockId ?? "") : null;
      if (!tapped?.isEnabled()) return;
      const block = tapping.add(tapped);
      Blockly.renderManagement.triggerQueuedRenders();
      this.arrange(workspace);
      this.reveal(block);
    });
    return workspace;
  }

  private reveal(block: Blockly.BlockSvg): void {
    block.workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren(), MARGIN);
  }

  /** Start is at the top left. The other stacks are in a column beside it, or under it if the room is narrow. */
  private arrange(workspace: Blockly.WorkspaceSvg): void {
    const [start, ...others] = workspace.getTopBlocks().sort(startFirst);
    const { width, height } = start.getHeightWidth();
    const widest = Math.max(0, ...others.map((block) => block.getHeightWidth().width));
    const fitsBeside = width + widest + 3 * MARGIN <= workspace.getMetricsManager().getViewMetrics(true).width;
    let [x, y] = fitsBeside ? [width + 2 * MARGIN, MARGIN] : [MARGIN, height + 3 * MARGIN];
    start.moveTo(new Blockly.utils.Coordinate(MARGIN, MARGIN));
    for (const block of others) {
      block.moveTo(new Blockly.utils.Coordinate(x, y));
      y += block.getHeightWidth().height + MARGIN;
    }
  }

  private textIn(workspace: Blockly.Workspace): string {
    return textOf(Blockly.serialization.workspaces.save(workspace).blocks?.blocks ?? []);
  }

  private notice(workspace: Blockly.WorkspaceSvg): void {
    if (!this.shown || !this.onEdit || workspace.isDragging()) return;
    for (const block of workspace.getAllBlocks()) {
      if (block.getParent() || isHead(block.type)) block.removeClass("spare");
      else block.addClass("spare");
    }
    Blockly.renderManagement.finishQueuedRenders().then(() => this.tapping?.showPlace());
    const text = this.textIn(workspace);
    if (text === this.shown.asBlocks) return;
    this.shown = { text, asBlocks: text };
    this.onEdit(text);
  }
}
