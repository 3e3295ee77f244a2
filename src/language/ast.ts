/** Opposites are two apart, and each is a right turn from the one before. */
export const DIRECTIONS = ["Up", "Right", "Down", "Left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const COLOURS = ["p", "o", "y", "g"] as const;
export type Colour = (typeof COLOURS)[number];
export const COLOUR_NAMES: Record<Colour, string> = { p: "pink", o: "orange", y: "yellow", g: "green" };

export const MAX_PASSES = 5;
export const MAX_FUNCTION_ACTIONS = 3;
export const LOOP_SIZE = 3;

/** Offsets into the text that was parsed. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A direction; with a colour, `Cond<colour><direction>`. */
export interface Action {
  readonly kind: "action";
  readonly direction: Direction;
  readonly colour?: Colour;
  readonly span?: Span;
}

export interface Call {
  readonly kind: "call";
  readonly span?: Span;
}

export interface Loop {
  readonly kind: "loop";
  readonly passes: number;
  readonly body: readonly [Action, Action];
  readonly span?: Span;
}

export type Command = Action | Call | Loop;

export interface Program {
  readonly commands: readonly Command[];
  /** The actions after `with`. */
  readonly functionBody?: readonly Action[];
  /** The text that the spans point into. */
  readonly source?: string;
}

export function action(direction: Direction, colour?: Colour): Action {
  return colour ? { kind: "action", direction, colour } : { kind: "action", direction };
}

export function sizeOf({ commands, functionBody = [] }: Program): number {
  return commands.reduce((size, command) => size + (command.kind === "loop" ? LOOP_SIZE : 1), functionBody.length);
}
