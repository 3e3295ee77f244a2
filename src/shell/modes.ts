import { attempt, refuse } from "../base/problem.js";
import { didYouMean, nearestWord } from "../base/spelling.js";
import { quoted } from "../base/text.js";
import { parseProgram } from "../language/parse.js";
import { KEYWORDS } from "../language/syntax-error.js";
import { BOX_COMMANDS, BOX_RULES, blackbox, newBox } from "./blackbox/commands.js";
import { type Command, type Context, commandsIn, type Reply, refuseUsage } from "./command.js";
import { levels, next } from "./commands/campaign.js";
import { playChain } from "./commands/chain.js";
import { edit, endTest } from "./commands/edit.js";
import { generate } from "./commands/generate.js";
import { hint } from "./commands/hint.js";
import { load, maps } from "./commands/maps.js";
import { leaveGame, play, restart } from "./commands/play.js";
import { resume, save } from "./commands/save.js";
import { check, solve } from "./commands/solve.js";
import { STEPPER_COMMANDS, step, watch } from "./commands/step.js";
import { redo, undo } from "./commands/undo.js";
import { LAUNCH_COMMANDS, presentationOf } from "./games/index.js";
import { helpPage } from "./help.js";
import { gameInPlay, type InBox, mapBehind, type OnMap, restored, type Session, type Stepping } from "./session.js";

/** What the prompt understands at one time. */
export interface Mode {
  readonly name: string;
  readonly commands: readonly Command[];
  /** The start of the help page. */
  readonly rules: readonly string[];
  /** For a line that is none of the commands. */
  otherwise(context: Context, line: string): Reply | Promise<Reply>;
}

/** A mode that still lacks the rules and commands of the loaded map's game. */
type GridMode = Omit<Mode, "rules">;

const help: Command = {
  name: "help",
  aliases: ["h", "?"],
  summary: "show this page",
  run({ session }) {
    const { commands, rules } = modeOf(session);
    return { page: helpPage(commands, rules) };
  },
};

const quit: Command = { name: "quit", aliases: ["q", "exit"], summary: "leave Rollcode", run: () => ({ exit: true }) };

const IN_PLAY = [hint, undo, redo, restart, step, save];
const ON_A_MAP = [play, check, solve, watch];
const ELSEWHERE = [levels, next, load, maps, resume, generate, edit, ...LAUNCH_COMMANDS, blackbox];

function firstWord(line: string): string {
  return /^\s*([^\s,<{]*)/.exec(line)?.[1] ?? "";
}

/** Whether a line is meant as a program, be it a correct one or not. */
function beginsLikeProgram(line: string): boolean {
  const word = firstWord(line);
  return /^(cond|loop|function|with)/i.test(word) || /^\s*\w+[<{]/.test(line) || attempt(() => parseProgram(word)).ok;
}

function commandNames(session: Session): string[] {
  return modeOf(session).commands.map(({ name }) => name);
}

function refuseWord(session: Session, word: string, heading: string): never {
  return refuse(
    "unknown-command",
    `${heading} ${quoted(word)}.${didYouMean(word, commandNames(session))} Type help for the list.`,
  );
}

/** Refuses a line that is neither a command nor a program, if it is nearer to a command. */
function refuseUnknown({ session }: Context, line: string, heading: string): void {
  if (beginsLikeProgram(line)) return;
  const word = firstWord(line);
  const nearest = nearestWord(word, [...KEYWORDS, ...commandNames(session)]);
  if (mapBehind(session) && (nearest ? KEYWORDS.includes(nearest) : gameInPlay(session))) return;
  refuseWord(session, word, heading);
}

/** Plays a line as a program; `heading` begins the error for one that is nearer to a command. */
function asChain(heading: string): Mode["otherwise"] {
  return (context, line) => {
    refuseUnknown(context, line, heading);
    return playChain(context, line);
  };
}

const lobby: GridMode = {
  name: "lobby",
  commands: [...ELSEWHERE, ...ON_A_MAP, ...IN_PLAY, help, quit],
  otherwise: asChain("Unknown command"),
};

const inPlay: GridMode = {
  name: "play",
  commands: [...IN_PLAY, ...ON_A_MAP, ...ELSEWHERE, help, leaveGame],
  otherwise: asChain("Invalid command"),
};

/** Nothing here loads another map, so the draft cannot be lost. */
const testing: GridMode = { ...inPlay, name: "test", commands: [...IN_PLAY, check, solve, watch, help, endTest] };

function gridMode(table: OnMap | undefined): Mode {
  const mode = table?.editor ? testing : table?.mode === "play" ? inPlay : lobby;
  const { rules, commands } = presentationOf(table?.loaded.map);
  return { ...mode, rules, commands: [...commands, ...mode.commands] };
}

/** Once a box has ended this is the lobby, with the box in view until some command shows something else. */
function boxMode(session: InBox): Mode {
  if (session.box.ending) {
    const others = lobby.commands.filter((command) => command !== restart);
    return { ...lobby, rules: BOX_RULES, commands: [...commandsIn(session, [newBox]), ...others] };
  }
  return {
    name: "play",
    commands: [...commandsIn(session, BOX_COMMANDS), ...ELSEWHERE, help],
    rules: BOX_RULES,
    otherwise: (_, line) => refuseWord(session, firstWord(line), "Invalid command"),
  };
}

function steppingMode(stepping: Stepping): Mode {
  return {
    name: "step",
    commands: [...commandsIn(stepping, STEPPER_COMMANDS), help],
    rules: ["Stepping", "  Any other command stops the stepping, and then does what it always does."],
    async otherwise(context, line) {
      const session = restored(stepping.behind);
      return { session, ...(await interpret({ ...context, session }, line)) };
    },
  };
}

/** The map editor goes by single keys, and has no prompt. */
const editing: Mode = { name: "edit", commands: [], rules: [], otherwise: () => ({}) };

export function modeOf(session: Session): Mode {
  switch (session.mode) {
    case "lobby":
      return session.behind ? modeOf(session.behind) : gridMode(undefined);
    case "map":
    case "play":
    case "over":
      return gridMode(session);
    case "step":
      return steppingMode(session);
    case "edit":
      return editing;
    case "box":
      return boxMode(session);
  }
}

/** The command that a line names, and the rest of the line. */
export function commandIn(session: Session, line: string): { command?: Command; argument: string } {
  const [, word, argument] = /^\s*(\S*)\s*(.*)$/s.exec(line) as RegExpExecArray;
  const name = word.toLowerCase();
  return {
    command: modeOf(session).commands.find((each) => each.name === name || each.aliases?.includes(name)),
    argument,
  };
}

export function interpret(context: Context, line: string): Reply | Promise<Reply> {
  const { command, argument } = commandIn(context.session, line);
  if (!command) return /^\s*(\/\/[^\r\n]*)?$/.test(line) ? {} : modeOf(context.session).otherwise(context, line);
  const rest = argument.replace(/(^|\s)\/\/.*/, "").trim();
  if (rest && !command.takes) refuseUsage(command);
  return command.run(context, rest);
}
