import { decodeText } from "../base/decode.js";
import { checkSize, PROGRAM_LIMIT } from "../base/limits.js";
import { parseWhole } from "../base/parse-whole.js";
import type { Action, Command, OpenProgram, Program } from "./ast.js";
import { Checker, type Context } from "./check.js";
import { checkOpenProgram } from "./check-open.js";
import { actionsAmong, CONSTRUCTS, type Construct } from "./constructs.js";
import { isRunOfDirections, type LooseProgram, looseOpenProgram, looseProgram } from "./grammar.js";
import { diagnosisOf, refuseMistake } from "./mistake.js";
import { explainCounts, suggest, suggestOpen } from "./suggest/index.js";
import { refuseSyntax } from "./syntax-error.js";
import { constructsOf, type Toolbox } from "./toolbox.js";

const LONG_TEXT = 10_000;

const byGrammar = (source: string, isOpen: boolean) => parseWhole(isOpen ? looseOpenProgram : looseProgram, source);

function parseLoosely(source: string, isOpen = false): LooseProgram {
  const result = byGrammar(source, isOpen);
  return result.ok ? result.value : refuseSyntax(source, result.offset, result.expected, isOpen);
}

/** A text's commands as the grammar sees them, before any rule is checked. Nothing if the grammar refuses it. */
export function outlineOf(source: string, isOpen: boolean): LooseProgram | undefined {
  const result = byGrammar(source, isOpen);
  return result.ok ? result.value : undefined;
}

/** Reads and checks a whole program, or refuses it with a place and, if it has one sensible reading, with that. */
export function parseProgram(input: string | Uint8Array, context: Context = {}): Program {
  checkSize(input.length, PROGRAM_LIMIT);
  const source = decodeText(input);
  if (source.length < LONG_TEXT || !isRunOfDirections(source)) return checkedProgram(source, context);
  // Its tree can take 100 MB, which is wasted on a caller that only asks whether a word is a program.
  let commands: readonly Command[] | undefined;
  return {
    get commands() {
      commands ??= checkedProgram(source, context).commands;
      return commands;
    },
    source,
  };
}

function checkedProgram(source: string, context: Context): Program {
  try {
    return new Checker(source, context).program(parseLoosely(source));
  } catch (error) {
    const [diagnosis, suggestion] = [diagnosisOf(error), suggest(source, context)];
    const isExplained = suggestion || context.colours === false;
    return refuseMistake(
      source,
      isExplained ? diagnosis : explainCounts(source, diagnosis),
      taughtIn(context),
      suggestion,
    );
  }
}

/** Like `parseProgram`, for an open puzzle. */
export function parseOpenProgram(input: string | Uint8Array, toolbox: Toolbox): OpenProgram {
  checkSize(input.length, PROGRAM_LIMIT);
  const source = decodeText(input);
  const read = (text: string) => checkOpenProgram(parseLoosely(text, true), toolbox);
  try {
    return { ...read(source), source };
  } catch (error) {
    const [diagnosis, suggestion] = [diagnosisOf(error), suggestOpen(source, toolbox, read)];
    return refuseMistake(
      source,
      suggestion ? diagnosis : explainCounts(source, diagnosis),
      constructsOf(toolbox),
      suggestion,
    );
  }
}

/** Reads the actions of a function on their own, with or without the `with`. */
export function parseFunctionBody(source: string, context: Context = {}): Action[] {
  try {
    return checkedFunctionBody(source, context);
  } catch (error) {
    return refuseMistake(source, diagnosisOf(error), actionsAmong(taughtIn(context)));
  }
}

function checkedFunctionBody(source: string, context: Context): Action[] {
  const checker = new Checker(source, context);
  const { commands, definitions } = parseLoosely(source);
  const [main, stray] = commands.length > 0 ? [commands, definitions[0]] : [definitions[0]?.body ?? [], definitions[1]];
  if (stray) checker.refuse(stray.span, "second-function", "Write only the function's actions here, as in Right Up.");
  return checker.functionBody(main, { start: 0, end: 0 });
}

function taughtIn({ constructs = CONSTRUCTS, colours = true }: Context): readonly Construct[] {
  return constructs.filter((each) => colours || each !== "condition");
}
