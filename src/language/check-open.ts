import { listed } from "../base/text.js";
import {
  type Block,
  FUNCTION_NAMES,
  MAX_OPEN_PASSES,
  type OpenCommand,
  type OpenProgram,
  programWith,
  type Span,
} from "./ast.js";
import { EXAMPLES } from "./constructs.js";
import type { LooseCommand, LooseFunction, LooseProgram } from "./grammar.js";
import { Mistake } from "./mistake.js";
import { TOOL_WORDS, type Tool, type Toolbox, toolOf } from "./toolbox.js";

function refuse({ start }: Span, code: string, says: string): never {
  throw new Mistake({ code, offset: start, says });
}

function checkTool(toolbox: Toolbox, tool: Tool | undefined, span: Span): void {
  if (!tool || toolbox.includes(tool)) return;
  const nameOf = (each: Tool) => (each === "function" ? "functions" : TOOL_WORDS[each]);
  const allowed = listed(["the four directions", ...toolbox.map(nameOf)], "and");
  refuse(span, "not-in-toolbox", `This puzzle's toolbox has no ${nameOf(tool)}. You can use ${allowed}.`);
}

export function functionsIn({ definitions: [definition] }: LooseProgram): readonly LooseFunction[] {
  return definition ? (definition.named ?? [{ name: "F1", ...definition }]) : [];
}

/** Holds a loosely parsed text to the rules of an open puzzle. The first fault in the text is the one that is told. */
export function checkOpenProgram(loose: LooseProgram, toolbox: Toolbox): OpenProgram {
  const functions = functionsIn(loose);

  function filled(commands: readonly LooseCommand[], span: Span, what: string, example: string): Block {
    if (commands.length === 0)
      refuse(span, "empty-block", `This ${what} is empty. Put a command in it, as in ${example}.`);
    return commands.map(checked);
  }

  function checked(command: LooseCommand): OpenCommand {
    const { span } = command;
    checkTool(toolbox, toolOf(command), span);
    switch (command.kind) {
      case "action":
        return command;
      case "call": {
        const { name = "F1" } = command;
        if (functions.some((each) => each.name === name)) return command;
        const advice = `Say what it does at the end, as in ${EXAMPLES.functions.replaceAll("F1", name)}.`;
        return refuse(
          span,
          "undefined-function",
          `${command.name ?? "Function"} is used, but is not defined. ${advice}`,
        );
      }
      case "loop": {
        const { value, span: place } = command.passes;
        if (value < 0 || value > MAX_OPEN_PASSES) {
          const advice = value < 0 ? `Try ${EXAMPLES.loop}.` : "For more, put one loop inside another.";
          refuse(place, "loop-count", `A loop repeats 0 to ${MAX_OPEN_PASSES} times, not ${value}. ${advice}`);
        }
        return { kind: "loop", passes: Math.abs(value), body: filled(command.body, span, "loop", EXAMPLES.loop), span };
      }
      case "until":
        return { ...command, body: filled(command.body, span, "Until", EXAMPLES.until) };
      case "if": {
        const { colour, otherwise } = command;
        const body = filled(command.body, span, "If", EXAMPLES.if);
        return {
          kind: "if",
          colour,
          body,
          ...(otherwise && { otherwise: filled(otherwise, span, "If's Else", EXAMPLES.if) }),
          span,
        };
      }
    }
  }

  const commands = loose.commands.map(checked);
  const [definition, second] = loose.definitions;
  if (definition) checkTool(toolbox, "function", definition.span);
  const bodies: Block[] = [];
  for (const { name, body, span } of functions) {
    const index = FUNCTION_NAMES.indexOf(name);
    if (bodies[index])
      refuse(span, "second-function", `${name} is defined twice. Give this one another name: F1, F2 or F3.`);
    if (body.length === 0)
      refuse(span, "empty-function", `The function is empty. Put a command in it, as in ${EXAMPLES.functions}.`);
    bodies[index] = body.map(checked);
  }
  if (second)
    refuse(second.span, "second-function", "Write with once, and then each function, as in with F1<Right> F2<Up>.");
  return programWith(commands, bodies);
}
