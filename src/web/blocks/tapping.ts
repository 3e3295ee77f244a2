import {
  type Block,
  type BlockSvg,
  type Connection,
  type RenderedConnection,
  serialization,
  utils,
  type WorkspaceSvg,
} from "blockly/core";
import { commandsFrom, hasRoomFor } from "./limits.js";
import { isHead, type SavedBlock, START } from "./shapes.js";

/** The place after the last block of the stack that hangs from a socket. */
function endOf(socket: Connection): Connection {
  const next = socket.targetBlock()?.nextConnection;
  return next ? endOf(next) : socket;
}

/** The end of a body of this block's that still lacks something. */
function hungryEndIn(block: Block): Connection | undefined {
  const needed = block.type === "loop" ? 2 : 1;
  const socket = block.inputList.find(
    ({ connection }) => connection && commandsFrom(connection.targetBlock()).length < needed,
  )?.connection;
  return socket ? endOf(socket) : undefined;
}

const isInProgram = (block: Block) => !block.isDeadOrDying() && isHead(block.getRootBlock().type);

/** For a player who taps and does not drag: where the next block goes, which a + shows. */
export class Tapping {
  /** The block that was last added, dropped or tapped in the program. With none, blocks go to the program's end. */
  anchor?: Block;
  private readonly plus = utils.dom.createSvgElement("g", { class: "next-place" });

  constructor(private readonly workspace: WorkspaceSvg) {
    utils.dom.createSvgElement("circle", { r: 11 }, this.plus);
    utils.dom.createSvgElement("path", { d: "M-6 0H6M0-6V6" }, this.plus);
  }

  /** Adds a copy of a block from the toolbox. */
  add(tapped: Block): BlockSvg {
    const saved = serialization.blocks.save(tapped, { saveIds: false }) as SavedBlock;
    const socket = this.socketFor(tapped.type);
    const block = serialization.blocks.append(saved, this.workspace) as BlockSvg;
    if (block.previousConnection) socket?.connect(block.previousConnection);
    this.anchor = block;
    return block;
  }

  showPlace(): void {
    const socket = this.socketFor("Up") as RenderedConnection | undefined;
    if (!socket) return;
    this.plus.setAttribute("transform", `translate(${socket.x} ${socket.y + 6})`);
    this.workspace.getBubbleCanvas().append(this.plus);
  }

  /** A block that still lacks one comes first. Then it is the place after the anchor, or after what holds that if it is full. */
  private socketFor(type: string): Connection | undefined {
    const holders = this.workspace
      .getAllBlocks(true)
      .filter((block) => isInProgram(block) && hasRoomFor(block, [type]));
    const hungry = holders.map(hungryEndIn).find(Boolean);
    if (hungry) return hungry;
    for (
      let after: Block | null | undefined = this.anchor;
      after && isInProgram(after);
      after = after.getSurroundParent()
    ) {
      if (after.nextConnection && hasRoomFor(after.getSurroundParent(), [type])) return after.nextConnection;
    }
    const end = this.workspace.getBlocksByType(START)[0]?.nextConnection;
    return end ? endOf(end) : undefined;
  }
}
