import { allCommandsOf, type OpenCommand, type OpenProgram } from "./ast.js";
import type { Construct } from "./constructs.js";

/** What an open puzzle can allow besides the four directions. */
export const TOOLS = ["cond", "loop", "until", "if", "function"] as const;
export type Tool = (typeof TOOLS)[number];
export type Toolbox = readonly Tool[];

/** Each tool as a program spells it. */
export const TOOL_WORDS: Record<Tool, string> = {
  cond: "Cond",
  loop: "Loop",
  until: "Until",
  if: "If",
  function: "F1",
};

const CONSTRUCT_OF_TOOL: Record<Tool, Construct> = {
  cond: "condition",
  loop: "loop",
  until: "until",
  if: "if",
  function: "functions",
};

export function constructsOf(toolbox: Toolbox): Construct[] {
  return ["sequence", ...toolbox.map((tool) => CONSTRUCT_OF_TOOL[tool])];
}

/** Whether a program can tell one colour from another, and so stop the ball on one. */
export const hasTests = (toolbox: Toolbox) => toolbox.some((tool) => tool !== "loop" && tool !== "function");

/** Nothing for a plain direction. */
export function toolOf(command: Pick<OpenCommand, "kind"> & { readonly colour?: unknown }): Tool | undefined {
  if (command.kind === "action") return command.colour ? "cond" : undefined;
  return command.kind === "call" ? "function" : command.kind;
}

export function toolsIn(program: OpenProgram): Tool[] {
  const used = new Set(allCommandsOf(program).map(toolOf));
  return TOOLS.filter((tool) => used.has(tool));
}

/** The tools that `program` uses and `other` does not. */
export function toolsOnlyIn(program: OpenProgram, other: OpenProgram): Tool[] {
  const shared = toolsIn(other);
  return toolsIn(program).filter((tool) => !shared.includes(tool));
}

export function formatToolbox(toolbox: Toolbox): string {
  return toolbox.length === TOOLS.length ? "all" : toolbox.join(" ") || "none";
}
