import { type Action, type Command, MAX_FUNCTION_ACTIONS, MAX_PASSES, type Program, type Span } from "./ast.js";
import { type Construct, EXAMPLES } from "./constructs.js";
import type { LooseCommand, LooseProgram } from "./grammar.js";
import { Mistake } from "./mistake.js";
import { NESTED_LOOP } from "./syntax-error.js";

export interface Context {
  /** A function that is defined already, for calls to use when the text has no `with`. */
  readonly functionBody?: readonly Action[];
  /** False in a game without colours, where `Cond` is an error. */
  readonly colours?: boolean;
  /** What the player has been taught, and so what an error offers. The rest is allowed all the same. */
  readonly constructs?: readonly Construct[];
}

/** Holds a loosely parsed text to the rules of the language. */
export class Checker {
  constructor(
    private readonly source: string,
    private readonly context: Context,
  ) {}

  program({ commands, definitions: [definition, second] }: LooseProgram): Program {
    const callable = Boolean(definition ?? this.context.functionBody);
    const checked = { commands: commands.map((command) => this.command(command, callable)), source: this.source };
    if (!definition) return checked;
    const functionBody = this.functionBody(definition.body, definition.span);
    if (second)
      this.refuse(second.span, "second-function", "A program has one function, so only one with. Take this one out.");
    return { ...checked, functionBody };
  }

  functionBody(body: readonly LooseCommand[], introduced: Span): Action[] {
    const actions = body.map((command) => this.innerAction(command, "the function"));
    const allowed = `it takes 1 to ${MAX_FUNCTION_ACTIONS} actions`;
    if (body.length === 0) {
      this.refuse(introduced, "empty-function", `The function is empty: ${allowed}, as in ${EXAMPLES.function}.`);
    }
    if (body.length > MAX_FUNCTION_ACTIONS) {
      const message = `Function too long: ${allowed}, and this one has ${body.length}. Move some in front of the with.`;
      this.refuse(body[MAX_FUNCTION_ACTIONS].span, "function-too-long", message);
    }
    return actions;
  }

  private command(command: LooseCommand, callable: boolean): Command {
    if (command.kind === "action") return this.action(command);
    if (command.kind === "call") {
      if (callable) return command;
      const message = `Function is used, but no function is defined. Put its actions at the end, as in ${EXAMPLES.function}.`;
      return this.refuse(command.span, "undefined-function", message);
    }
    if (command.kind !== "loop") throw new Error("The plain grammar has no other commands.");
    const { passes, span } = command;
    if (passes.value < 0 || passes.value > MAX_PASSES) {
      const advice = passes.value < 0 ? `Try ${EXAMPLES.loop}.` : "For more, put one loop after another.";
      this.refuse(passes.span, "loop-count", `A loop repeats 0 to ${MAX_PASSES} times, not ${passes.value}. ${advice}`);
    }
    const body = command.body.map((inner) => this.innerAction(inner, "a loop"));
    if (body.length !== 2) {
      const message = `A loop holds exactly two actions, as in ${EXAMPLES.loop}, and this one has ${body.length}.`;
      this.refuse(command.body[2]?.span ?? span, "loop-length", message);
    }
    return { kind: "loop", passes: Math.abs(passes.value), body: [body[0], body[1]], span };
  }

  private innerAction(command: LooseCommand, within: "a loop" | "the function"): Action {
    if (command.kind === "action") return this.action(command);
    if (command.kind === "call") {
      const advice = within === "a loop" ? "Write its actions there instead." : "Move it in front of the with.";
      this.refuse(command.span, "nested-call", `Function cannot go inside ${within}. ${advice}`);
    }
    const message =
      within === "a loop" ? NESTED_LOOP : "A loop cannot go inside the function. Move it in front of the with.";
    return this.refuse(command.span, "nested-loop", message);
  }

  private action(action: Action & { span: Span }): Action {
    if (action.colour && this.context.colours === false) {
      this.refuse(
        action.span,
        "no-colours",
        "Cond needs colours, and this game has no colours. Use Up, Down, Left or Right.",
      );
    }
    return action;
  }

  refuse(span: Span, code: string, message: string): never {
    throw new Mistake({ code, offset: span.start, says: message });
  }
}

const NOWHERE: Span = { start: 0, end: 0 };

function loosened(command: Command): LooseCommand {
  if (command.kind !== "loop") return { span: NOWHERE, ...command };
  const passes = { value: command.passes, span: NOWHERE };
  return { kind: "loop", passes, body: command.body.map(loosened), span: NOWHERE };
}

/** Whether a program that was built would be accepted if it were typed. This is far quicker than parsing it. */
export function obeysRules({ commands, functionBody }: Program, context: Context): boolean {
  const definitions = functionBody ? [{ body: functionBody.map(loosened), span: NOWHERE }] : [];
  try {
    new Checker("", context).program({ commands: commands.map(loosened), definitions });
    return true;
  } catch (error) {
    if (error instanceof Mistake) return false;
    throw error;
  }
}
