import { type Block, type BlockSvg, type Connection, serialization, type WorkspaceSvg } from "blockly/core";
import { commandsFrom, hasRoomFor } from "./limits.js";
import type { SavedBlock } from "./shapes.js";
import { isHead, START } from "./shapes.js";

/** The place after the last block of the stack that hangs from a socket. */
function endOf(socket: Connection): Connection {
  const next = socket.targetBlock()?.nextConnection;
  return next ? endOf(next) : socket;
}

/** The ends of the bodies that a block has, each with whether it still lacks something. */
function bodiesOf(block: Block): { end: Connection; isHungry: boolean }[] {
  return block.inputList.flatMap(({ connection }) =>
    connection
      ? {
          end: endOf(connection),
          isHungry: commandsFrom(connection.targetBlock()).length < (block.type === "loop" ? 2 : 1),
        }
      : [],
  );
}

/** A tapped block goes into a block that still lacks one. Failing that it follows `last`, if there is room, or ends the program. */
function socketFor(type: string, start: Block, last: Block | null): Connection {
  const holders = start.workspace
    .getAllBlocks(true)
    .filter((block) => isHead(block.getRootBlock().type) && hasRoomFor(block, [type]));
  const hungry = holders.flatMap(bodiesOf).find(({ isHungry }) => isHungry);
  if (hungry) return hungry.end;
  const holder = last?.getSurroundParent();
  const goesOn = last?.nextConnection && holder && holders.includes(holder);
  return endOf((goesOn ? last.nextConnection : start.nextConnection) as Connection);
}

/** Adds a copy of a block from the toolbox, for a player who taps and does not drag. */
export function addTapped(workspace: WorkspaceSvg, tapped: Block, last: Block | null): BlockSvg {
  const [start] = workspace.getBlocksByType(START);
  const saved = serialization.blocks.save(tapped, { saveIds: false }) as SavedBlock;
  const socket = tapped.previousConnection && socketFor(tapped.type, start, last);
  const block = serialization.blocks.append(saved, workspace, { recordUndo: true }) as BlockSvg;
  if (socket && block.previousConnection) socket.connect(block.previousConnection);
  return block;
}
