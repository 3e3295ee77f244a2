import { attempt } from "../base/problem.js";
import { action, type Command, type Program } from "../language/ast.js";
import { parseProgram } from "../language/parse.js";
import { formatCommand, formatCommands, formatProgram } from "../language/print.js";
import { LONGEST_EDITED } from "./bench.js";
import { replaced, type Writing } from "./writing.js";

function sharedCommands(a: readonly Command[], b: readonly Command[]): number {
  const differs = a.findIndex((command, index) => !b[index] || formatCommand(command) !== formatCommand(b[index]));
  return differs < 0 ? a.length : differs;
}

/** Where the word `with` stands, given that it is the first word after `from` outside a comment. */
function offsetOfWith(text: string, from: number): number {
  return from + (/^(?:[\s,]|\/\/.*)*/.exec(text.slice(from))?.[0].length ?? 0);
}

/**
 * The text of `program`, written as the player wrote `text` for as far as the two agree. So a chain typed at the
 * prompt adds to a program without undoing its lines, its comments or its short words.
 */
export function rewrittenAs(text: string, program: Program): string {
  if (text.length > LONGEST_EDITED) return formatProgram(program);
  const parsed = attempt(() => parseProgram(text, { functionBody: [action("Up")] }));
  const shared = parsed.ok ? sharedCommands(parsed.value.commands, program.commands) : 0;
  if (!parsed.ok || (shared === 0 && parsed.value.commands.length > 0)) return formatProgram(program);

  const { commands, functionBody } = parsed.value;
  const mainEnd = functionBody ? offsetOfWith(text, commands.at(-1)?.span?.end ?? 0) : text.length;
  const kept = text.slice(0, commands[shared]?.span?.start ?? mainEnd);
  const added = formatCommands(program.commands.slice(shared));
  const wanted = formatCommands(program.functionBody ?? []);
  // A function that is written down but not called yet stays, for the call that is to come.
  const keepsFunction = functionBody && (!wanted || wanted === formatCommands(functionBody));
  const definition = keepsFunction ? text.slice(mainEnd) : wanted && `with ${wanted}`;
  const isOnOwnLine = keepsFunction && /\n\s*$/.test(text.slice(0, mainEnd));
  return joined(joined(kept, added, false), definition, isOnOwnLine === true);
}

/** The player's text changed into another program, as one change that undo takes back. */
export function rewrittenTo(writing: Writing, program: string): Writing {
  return replaced(writing, rewrittenAs(writing.text, parseProgram(program)));
}

function joined(before: string, after: string, onNewLine: boolean): string {
  const lead = before.replace(/[\s,]+$/, "");
  if (!lead || !after) return lead + after;
  const endsInComment = /\/\/.*$/.test(lead);
  return lead + (onNewLine || endsInComment ? "\n" : " ") + after;
}
