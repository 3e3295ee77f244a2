import { allCommandsOf, type Block, functionsOf, type OpenCommand, type OpenProgram } from "./ast.js";

export function formatCommand(command: OpenCommand): string {
  switch (command.kind) {
    case "action":
      return command.colour ? `Cond<${command.colour}><${command.direction}>` : command.direction;
    case "call":
      return command.name ?? "Function";
    case "if":
      return `${formatHead(command)}<${formatCommands(command.body)}>${command.otherwise ? ` Else<${formatCommands(command.otherwise)}>` : ""}`;
    default:
      return `${formatHead(command)}<${formatCommands(command.body)}>`;
  }
}

/** A command without the commands that it holds, such as `Until<p>`. */
export function formatHead(command: OpenCommand): string {
  if (command.kind === "loop") return `Loop<${command.passes}>`;
  if (command.kind === "until") return `Until<${command.colour}>`;
  return command.kind === "if" ? `If<${command.colour}>` : formatCommand(command);
}

export function formatCommands(commands: Block): string {
  return commands.map(formatCommand).join(" ");
}

/** A program that only says `Function` keeps the bare `with Right Up`. Any other names each function. */
export function formatProgram(program: OpenProgram): string {
  const main = formatCommands(program.commands);
  const functions = functionsOf(program);
  if (functions.length === 0) return main;
  const isNamed =
    functions.some(({ name }) => name !== "F1") ||
    allCommandsOf(program).some((each) => each.kind === "call" && each.name);
  const definitions = functions.map(({ name, body }) =>
    isNamed ? `${name}<${formatCommands(body)}>` : formatCommands(body),
  );
  return `${main} with ${definitions.join(" ")}`.trimStart();
}
