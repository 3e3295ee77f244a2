import type { Command, Program } from "./ast.js";

export function formatCommand(command: Command): string {
  switch (command.kind) {
    case "action":
      return command.colour ? `Cond<${command.colour}><${command.direction}>` : command.direction;
    case "call":
      return "Function";
    case "loop":
      return `Loop<${command.passes}><${formatCommands(command.body)}>`;
  }
}

export function formatCommands(commands: readonly Command[]): string {
  return commands.map(formatCommand).join(" ");
}

export function formatProgram({ commands, functionBody }: Program): string {
  const main = formatCommands(commands);
  return functionBody ? `${main} with ${formatCommands(functionBody)}`.trimStart() : main;
}
