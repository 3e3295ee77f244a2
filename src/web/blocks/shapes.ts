import type { serialization } from "blockly/core";
import { DIRECTIONS, type Direction } from "../../language/ast.js";

/** A block as Blockly saves it, with those that it holds and those that follow it. */
export type SavedBlock = serialization.blocks.State;

// The types of block. A direction's and a call's is its own word, such as "Up", "Function" or "F2".
export const START = "start";
export const NOTE = "note";
export const PLAIN_CALL = "Function";
export const DEFINES = "define ";

export const isDirection = (type: string): type is Direction => (DIRECTIONS as readonly string[]).includes(type);
export const isAction = (type: string) => isDirection(type) || type === "cond";
export const isHead = (type: string) => type === START || type.startsWith(DEFINES);

/** Blocks that are joined to nothing are kept in the text as comments that begin so. */
export const SPARE = "// spare: ";

export const hasSpareBlocks = (text: string) => text.includes(SPARE);

/** The blocks, each joined to the next. */
export function stacked(blocks: readonly SavedBlock[]): SavedBlock | undefined {
  return blocks.reduceRight<SavedBlock | undefined>(
    (next, block) => (next ? { ...block, next: { block: next } } : block),
    undefined,
  );
}

export function unstacked(first: SavedBlock | undefined): SavedBlock[] {
  const blocks: SavedBlock[] = [];
  for (let block = first; block; block = block.next?.block) blocks.push(block);
  return blocks;
}
