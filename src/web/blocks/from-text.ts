import { MAX_OPEN_PASSES, MAX_PASSES } from "../../language/ast.js";
import { functionsIn } from "../../language/check-open.js";
import type { LooseCommand, LooseProgram } from "../../language/grammar.js";
import { outlineOf } from "../../language/parse.js";
import { tokensOf } from "../../workbench/tokens.js";
import { DEFINES, NOTE, PLAIN_CALL, type SavedBlock, SPARE, START, stacked } from "./shapes.js";

/** More blocks than this would be slow to draw, and no help to anyone. */
const MOST_BLOCKS = 300;

interface Comment {
  readonly start: number;
  readonly text: string;
}

function everyCommand(commands: readonly LooseCommand[]): LooseCommand[] {
  return commands.flatMap((command) => [
    command,
    ...("body" in command ? everyCommand(command.body) : []),
    ...(command.kind === "if" ? everyCommand(command.otherwise ?? []) : []),
  ]);
}

/** Start's commands and then each function's, with all that is inside them. */
const commandsOf = (outline: LooseProgram, functions = functionsIn(outline)) =>
  everyCommand([...outline.commands, ...functions.flatMap(({ body }) => body)]);

const inOrderOfName = (outline: LooseProgram) => functionsIn(outline).toSorted((a, b) => a.name.localeCompare(b.name));

/** Blocks may break the language's rules while they are being built, but some things no block can hold. */
function fitsBlocks(outline: LooseProgram, isOpen: boolean): boolean {
  const functions = functionsIn(outline);
  const commands = commandsOf(outline);
  const isCountOffered = (count: number) => count >= 0 && count <= (isOpen ? MAX_OPEN_PASSES : MAX_PASSES);
  return (
    outline.definitions.length <= 1 &&
    new Set(functions.map(({ name }) => name)).size === functions.length &&
    commands.every((command) => command.kind !== "loop" || isCountOffered(command.passes.value))
  );
}

/** Makes blocks of a text's commands, in the order of the text, and puts each comment where it stood. */
class Builder {
  private readonly elses: readonly number[];

  constructor(
    text: string,
    private readonly comments: Comment[],
    private readonly isOpen: boolean,
  ) {
    this.elses = tokensOf(text).flatMap(({ start, end }) => (/^else$/i.test(text.slice(start, end)) ? start : []));
  }

  /** The commands, with the comments that stand before `end`. */
  stack(commands: readonly LooseCommand[], end: number): SavedBlock | undefined {
    const blocks = commands.flatMap((command) => [...this.notesBefore(command.span.start), this.block(command)]);
    return stacked([...blocks, ...this.notesBefore(end)]);
  }

  input(commands: readonly LooseCommand[], end: number): { block?: SavedBlock } {
    return { block: this.stack(commands, end) };
  }

  private notesBefore(offset: number): SavedBlock[] {
    const count = this.comments.findLastIndex(({ start }) => start < offset) + 1;
    return this.comments.splice(0, count).map(({ text }) => ({ type: NOTE, fields: { TEXT: text.slice(2).trim() } }));
  }

  private block(command: LooseCommand): SavedBlock {
    const { end } = command.span;
    switch (command.kind) {
      case "action": {
        const { direction, colour } = command;
        return colour ? { type: "cond", fields: { COLOUR: colour, DIRECTION: direction } } : { type: direction };
      }
      case "call":
        return { type: command.name ?? PLAIN_CALL };
      case "loop": {
        const fields = { PASSES: String(command.passes.value) };
        return { type: this.isOpen ? "open loop" : "loop", fields, inputs: { BODY: this.input(command.body, end) } };
      }
      case "until":
        return { type: "until", fields: { COLOUR: command.colour }, inputs: { BODY: this.input(command.body, end) } };
      case "if": {
        const { colour, body, otherwise } = command;
        if (!otherwise) return { type: "if", fields: { COLOUR: colour }, inputs: { BODY: this.input(body, end) } };
        const elseAt = this.elses.findLast((start) => start < (otherwise[0]?.span.start ?? end)) ?? end;
        return {
          type: "if else",
          fields: { COLOUR: colour },
          inputs: { BODY: this.input(body, elseAt), ELSE: this.input(otherwise, end) },
        };
      }
    }
  }
}

function commentsIn(text: string): Comment[] {
  return tokensOf(text).flatMap(({ kind, start, end }) =>
    kind === "comment" ? { start, text: text.slice(start, end) } : [],
  );
}

/** Nothing unless the comment is one that spare blocks have left. */
function spareStackIn({ text }: Comment, isOpen: boolean): SavedBlock | undefined {
  const code = text.slice(SPARE.length);
  const outline = text.startsWith(SPARE) ? outlineOf(code, isOpen) : undefined;
  if (!outline || outline.definitions.length > 0 || !fitsBlocks(outline, isOpen)) return undefined;
  return new Builder(code, commentsIn(code), isOpen).stack(outline.commands, Infinity);
}

/** A text as stacks of blocks: Start's, each function's, and any spare ones. */
export function blocksOf(text: string, isOpen: boolean): SavedBlock[] | "unreadable" | "too-long" {
  const outline = outlineOf(text, isOpen);
  if (!outline || !fitsBlocks(outline, isOpen)) return "unreadable";
  const functions = functionsIn(outline);
  const comments = commentsIn(text);
  const count = commandsOf(outline).length + comments.length;
  if (count > MOST_BLOCKS) return "too-long";

  const spares = comments.map((comment) => spareStackIn(comment, isOpen));
  const builder = new Builder(
    text,
    comments.filter((_, index) => !spares[index]),
    isOpen,
  );
  const start = { type: START, next: builder.input(outline.commands, outline.definitions[0]?.span.start ?? Infinity) };
  const definitions = functions.map(({ name, body }, index) => ({
    type: DEFINES + (isOpen ? name : PLAIN_CALL),
    inputs: { BODY: builder.input(body, functions[index + 1]?.span.start ?? Infinity) },
  }));
  return [start, ...definitions, ...spares.flatMap((spare) => spare ?? [])];
}

/** Which block a place in the text is in, counting Start's commands and then each function's, and passing over notes. */
export function blockIndexAt(text: string, isOpen: boolean, offset: number | undefined): number | undefined {
  const outline = offset === undefined ? undefined : outlineOf(text, isOpen);
  if (!outline || offset === undefined) return undefined;
  const commands = commandsOf(outline, inOrderOfName(outline));
  const index = commands.findLastIndex(({ span }) => span.start <= offset && offset < span.end);
  return index < 0 ? undefined : index;
}
