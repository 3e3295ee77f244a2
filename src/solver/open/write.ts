import {
  action,
  type Block,
  COLOURS,
  type Colour,
  DIRECTIONS,
  FUNCTION_NAMES,
  type OpenCommand,
  type OpenProgram,
  programWith,
} from "../../language/ast.js";
import type { Palette } from "./palette.js";
import {
  BODY,
  CALL,
  COND,
  COUNT_SHIFT,
  COUNTS,
  HOLE,
  IDLE,
  IF,
  indexOfLowest,
  MAIN_NODE,
  NEXT,
  OTHERWISE,
  type Sketch,
  UNTIL_TARGET,
} from "./sketch.js";

/** Stands in a block that no run enters, since a block may not be empty. */
export const FILLER = action("Up");

const colourAmong = (options: number): Colour => COLOURS[indexOfLowest(options)];

/** The program of a sketch, with the plainest of each node's options, and its functions named in the order of reading. */
export function writeProgram({ content, kind, options, owner }: Sketch, palette: Palette): OpenProgram {
  const functions: number[] = [];

  function blockAt(first: number): OpenCommand[] {
    const commands: OpenCommand[] = [];
    for (let node = content[first]; node > HOLE; node = content[node + NEXT]) commands.push(commandAt(node));
    return commands;
  }

  const bodyOf = (node: number): Block => (content[node + BODY] > HOLE ? blockAt(node + BODY) : [FILLER]);

  function idleIn(parent: number): OpenCommand {
    if (kind[parent] !== IF && palette.repeat & COUNTS) return { kind: "loop", passes: 0, body: [FILLER] };
    const colour = colourAmong(kind[parent] === IF ? ~options[parent] : palette.absentColour);
    return palette.cond ? action(FILLER.direction, colour) : { kind: "if", colour, body: [FILLER] };
  }

  function commandAt(node: number): OpenCommand {
    const left = options[node];
    if (kind[node] < CALL) return action(DIRECTIONS[kind[node]]);
    if (kind[node] === IDLE) return idleIn(owner[node + NEXT]);
    if (kind[node] === CALL) {
      if (!functions.includes(left)) functions.push(left);
      return { kind: "call", name: FUNCTION_NAMES[functions.indexOf(left)] };
    }
    if (kind[node] === COND) {
      const inner = content[node + BODY];
      return action(inner > HOLE ? DIRECTIONS[kind[inner]] : FILLER.direction, colourAmong(left));
    }
    const body = bodyOf(node);
    if (kind[node] === IF) {
      const otherwise = blockAt(node + OTHERWISE);
      return { kind: "if", colour: colourAmong(left), body, ...(otherwise.length > 0 && { otherwise }) };
    }
    if (left & UNTIL_TARGET) return { kind: "until", colour: "t", body };
    if (left & COUNTS) return { kind: "loop", passes: indexOfLowest(left & COUNTS) - COUNT_SHIFT, body };
    return { kind: "until", colour: colourAmong(left), body };
  }

  const commands = blockAt(MAIN_NODE + BODY);
  const bodies: Block[] = [];
  for (const node of functions) bodies.push(bodyOf(node));
  return programWith(commands, bodies);
}
