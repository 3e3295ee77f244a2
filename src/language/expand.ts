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

/** An action that is a command by itself. It stores only what can differ, since a program may hold a million. */
class LoneAction implements Instruction {
  constructor(
    readonly action: Action,
    readonly commandIndex: number,
  ) {}

  get command(): Command {
    return this.action;
  }
  get index(): number {
    return 0;
  }
  get count(): number {
    return 1;
  }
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
  return commands.flatMap((command, commandIndex): Instruction | Instruction[] =>
    command.kind === "action"
      ? new LoneAction(command, commandIndex)
      : actionsOf(command, functionBody).map((action, index, all) => ({
          action,
          command,
          commandIndex,
          index,
          count: all.length,
        })),
  );
}

/** Where in its loop or call an instruction stands; nothing for a lone action. */
export function describeOrigin({ command, index, count }: Instruction): string | undefined {
  if (command.kind === "loop") return `loop pass ${Math.floor(index / 2) + 1} of ${command.passes}`;
  return command.kind === "call" ? `function action ${index + 1} of ${count}` : undefined;
}
