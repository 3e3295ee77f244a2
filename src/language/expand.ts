import type { Action, Command, Program } from "./ast.js";

/** One action of the flat list that runs, with where it came from. */
export interface Instruction {
  readonly action: Action;
  readonly command: Command;
  readonly commandIndex: number;
  /** Its place, from 0, among the `count` actions that its command expands to. */
  readonly index: number;
  readonly count: number;
}

export function actionsOf(command: Command, functionBody: readonly Action[] = []): readonly Action[] {
  switch (command.kind) {
    case "action":
      return [command];
    case "call":
      return functionBody;
    case "loop":
      return Array.from({ length: command.passes * 2 }, (_, index) => command.body[index % 2]);
  }
}

export function expand({ commands, functionBody }: Program): Instruction[] {
  const instructions: Instruction[] = [];
  commands.forEach((command, commandIndex) => {
    actionsOf(command, functionBody).forEach((action, index, all) => {
      instructions.push({ action, command, commandIndex, index, count: all.length });
    });
  });
  return instructions;
}

/** Where in its loop or call an instruction stands; nothing for a lone action. */
export function describeOrigin({ command, index, count }: Instruction): string | undefined {
  if (command.kind === "loop") return `loop pass ${Math.floor(index / 2) + 1} of ${command.passes}`;
  return command.kind === "call" ? `function action ${index + 1} of ${count}` : undefined;
}
