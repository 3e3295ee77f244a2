import { KeyboardNavigation } from "@blockly/keyboard-navigation";
import * as Blockly from "blockly/core";
import sprites from "blockly/media/sprites.png";
import * as english from "blockly/msg/en";
import type { GameMap } from "../../grid/map.js";
import { FUNCTION_NAMES } from "../../language/ast.js";
import { defineBlocks, toolboxFor } from "./definitions.js";
import { LanguageLimits } from "./limits.js";
import type { SavedBlock } from "./shapes.js";
import { DEFINES, isHead, NOTE, PLAIN_CALL, START } from "./shapes.js";
import { addTapped } from "./tapping.js";
import { textOf } from "./to-text.js";

const MARGIN = 20;
/** In less room than this the blocks are drawn smaller, so that the toolbox leaves the program its share. */
const NARROW = 460;

/** What these offer would be lost in the text, or would lead away from the page. */
const UNWANTED_MENU_ITEMS = ["blockComment", "blockInline", "blockHelp", "blockDisable", "blockCollapseExpand"];

function inject(element: HTMLElement): Blockly.WorkspaceSvg {
  Blockly.setLocale(english as unknown as Record<string, string>);
  defineBlocks();
  for (const item of UNWANTED_MENU_ITEMS) Blockly.ContextMenuRegistry.registry.unregister(item);
  KeyboardNavigation.registerKeyboardNavigationStyles();
  KeyboardNavigation.registerFlyoutCursor();
  Blockly.Scrollbar.scrollbarThickness = 12;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isNarrow = element.clientWidth < NARROW;
  const workspace = Blockly.inject(element, {
    renderer: "zelos",
    theme: Blockly.Theme.defineTheme("rollcode", {
      name: "rollcode",
      base: Blockly.Themes.Classic,
      startHats: true,
      fontStyle: { family: getComputedStyle(element).fontFamily, weight: "bold", size: 13 },
      componentStyles: { flyoutBackgroundColour: "#eceef7", flyoutOpacity: 1, scrollbarColour: "#b9bed3" },
    }),
    toolbox: { kind: "flyoutToolbox", contents: [{ kind: "block", type: "Up" }] },
    // Blockly adds a file's name to this, which the # makes harmless. So every icon is this one picture, from no server.
    media: `${sprites}#`,
    sounds: false,
    trashcan: true,
    maxTrashcanContents: 0,
    collapse: false,
    comments: false,
    disable: false,
    maxInstances: Object.fromEntries([PLAIN_CALL, ...FUNCTION_NAMES].map((name) => [DEFINES + name, 1])),
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: rem / (isNarrow ? 25 : 21), pinch: true, minScale: 0.4, maxScale: 2 },
    plugins: { connectionChecker: LanguageLimits },
  });
  new KeyboardNavigation(workspace);
  return workspace;
}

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
  private lastTapped: Blockly.Block | null = null;
  private readonly marked = new Map<string, Blockly.BlockSvg>();

  /** Moves into `host`, for a map. Gives the way to leave it again. */
  open(host: HTMLElement, map: GameMap, onEdit: (text: string) => void): () => void {
    host.append(this.element);
    const workspace = this.workspace ?? this.start();
    [this.onEdit, this.shown] = [onEdit, undefined];
    Blockly.svgResize(workspace);
    workspace.updateToolbox(toolboxFor(map));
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
    const blocks = stacks.map((stack) =>
      stack.type === START ? { ...stack, deletable: false, movable: false } : stack,
    );
    Blockly.serialization.workspaces.load({ blocks: { languageVersion: 0, blocks } }, workspace);
    Blockly.renderManagement.triggerQueuedRenders();
    this.arrange(workspace);
    workspace.clearUndo();
    if (isFirst) workspace.scroll(0, 0);
    this.shown = { text, asBlocks: this.textIn(workspace) };
    this.lastTapped = null;
  }

  /** Gives a class to one block, by its index among the program's commands, and takes it from the last that had it. */
  mark(name: string, index: number | undefined): void {
    const old = this.marked.get(name);
    if (old && !old.isDeadOrDying()) old.removeClass(name);
    const heads = this.workspace?.getTopBlocks().filter(({ type }) => isHead(type)) ?? [];
    const commands = heads
      .sort(startFirst)
      .flatMap((head) => head.getDescendants(true).slice(1))
      .filter(({ type }) => type !== NOTE);
    const block = index === undefined ? undefined : commands[index];
    if (!block) return;
    block.addClass(name);
    this.marked.set(name, block);
    if (name === "running") this.reveal(block);
  }

  private start(): Blockly.WorkspaceSvg {
    const workspace = inject(this.element);
    this.workspace = workspace;
    workspace.addChangeListener(() => this.notice(workspace));
    const shelf = workspace.getFlyout()?.getWorkspace();
    shelf?.addChangeListener((event) => {
      const tapped = event instanceof Blockly.Events.Click ? shelf.getBlockById(event.blockId ?? "") : null;
      if (tapped?.isEnabled()) this.add(workspace, tapped);
    });
    return workspace;
  }

  private add(workspace: Blockly.WorkspaceSvg, tapped: Blockly.Block): void {
    const block = addTapped(workspace, tapped, this.lastTapped?.isDeadOrDying() ? null : this.lastTapped);
    this.lastTapped = block;
    Blockly.renderManagement.triggerQueuedRenders();
    this.arrange(workspace);
    this.reveal(block);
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
    const text = this.textIn(workspace);
    if (text === this.shown.asBlocks) return;
    this.shown = { text, asBlocks: text };
    this.onEdit(text);
  }
}
