import { attempt, headed, refuse } from "../../base/problem.js";
import { unquoted } from "../../base/text.js";
import { say } from "../../coach/message.js";
import { describeRuns } from "../../coach/runs.js";
import { languageOf, parseFor } from "../../games/language.js";
import { isOpen } from "../../grid/map.js";
import { type Action, sizeOf } from "../../language/ast.js";
import { parseProgram } from "../../language/parse.js";
import { formatIndented, formatProgram } from "../../language/print.js";
import { playLine } from "../../play/game.js";
import { trialAnimation } from "../../scene/animation.js";
import { LONGEST_EDITED, openBench, TOO_LONG } from "../../workbench/bench.js";
import { trialOf, tryText } from "../../workbench/trial.js";
import { tidied } from "../../workbench/writing.js";
import { advance, WAY_BACK } from "../advance.js";
import { type Command, type Context, prefaced, type Reply } from "../command.js";
import { presentationOf } from "../games/index.js";
import { type AtBench, type OnMap, onMap, restored, subjectOf, type Table } from "../session.js";
import { withTurnTold } from "./chain.js";
import { freshGame } from "./play.js";

/** The text of the player's own program, for a command that cannot do without one. */
export function ownProgram({ notebook }: Context, table: Table): string {
  const { text } = notebook.writingOn(subjectOf(table));
  return text.trim()
    ? text
    : refuse("empty-program", "You have no program on this map yet. Type a move, such as Right.");
}

/** A line with blocks inside blocks is easier to read indented. Lines and comments of the player's own stay as they are. */
function laidOut({ loaded: { map } }: Table, text: string): string {
  const parsed = isOpen(map) && !/\n|\/\//.test(text) ? attempt(() => parseFor(map, text)) : undefined;
  const indented = parsed?.ok ? formatIndented(parsed.value) : "";
  return indented.includes("\n") ? indented : text;
}

async function runOpenText(context: Context, table: OnMap, text: string): Promise<Reply> {
  const trial = headed("Invalid program", () => trialOf(table.loaded.map, text));
  const hasDropped = context.notebook.replace(subjectOf(table), tidied(text), trial.size);
  const reply = await advance(context, table, trial.game, trial);
  const onward = context.fullScreen ? "Press Tab to add to it." : "Type the program again, with more in it.";
  const undoing =
    hasDropped && context.fullScreen ? [say("warning", `That line is now your whole program. ${WAY_BACK}`)] : [];
  const messages = trial.game.state.ending ? [] : [...undoing, ...describeRuns(trial, onward)];
  return { ...prefaced(messages, reply), animation: context.fullScreen ? trialAnimation(trial) : undefined };
}

/** A line at an open puzzle's prompt is the whole program. */
export function runLine(context: Context, line: string): Promise<Reply> {
  const table = onMap(context.session);
  return runText(context, table, laidOut(table, line));
}

/** Plays a whole program from the start, as a game, and makes it the player's own. */
export async function runText(
  context: Context,
  table: OnMap,
  text: string,
  functionBody?: readonly Action[],
): Promise<Reply> {
  if (isOpen(table.loaded.map)) return runOpenText(context, table, text);
  const program = headed("Invalid program", () =>
    parseProgram(text, { ...languageOf(table.loaded.map), functionBody }),
  );
  const isLeaning = !program.functionBody && program.commands.some(({ kind }) => kind === "call");
  // The program must stand alone from now on, so a function that was defined earlier is written into it.
  if (isLeaning) return runText(context, table, formatProgram({ ...program, functionBody }));
  const turn = playLine(await freshGame(context, table), program);
  context.notebook.replace(subjectOf(table), tidied(text), sizeOf(program));
  return withTurnTold(context, table, turn, program, await advance(context, table, turn.game));
}

export const run: Command = {
  name: "run",
  takes: "[PROGRAM]",
  summary: "play that program, or your own, from the start",
  run(context, argument) {
    const table = onMap(context.session);
    const text = unquoted(argument);
    if (!text) return runText(context, table, ownProgram(context, table));
    return runText(context, table, laidOut(table, text), table.mode === "map" ? undefined : table.game.functionBody);
  },
};

export function openProgram({ session, notebook }: Context): Reply & { session: AtBench } {
  const table = onMap(session);
  const writing = notebook.writingOn(subjectOf(table));
  if (writing.text.length > LONGEST_EDITED) refuse("too-large", `${TOO_LONG} Type restart to begin a new program.`);
  const bench = openBench(table.loaded.map, writing);
  return { session: { mode: "write", bench, isChanged: false, behind: restored(table) } };
}

export const program: Command = {
  name: "program",
  summary: "show your whole program; on the full screen, edit it (Tab)",
  run(context) {
    if (context.fullScreen) return openProgram(context);
    const table = onMap(context.session);
    const { text } = context.notebook.writingOn(subjectOf(table));
    const trial = tryText(table.loaded.map, text);
    const oneLine = trial.ok ? formatProgram(trial.value.program) : text.replaceAll("\n", " ");
    const advice = oneLine ? [] : [say("quiet", `It is empty. ${presentationOf(table.loaded.map).howToPlay}`)];
    return { messages: [say("code", `Program: ${oneLine}`), ...advice] };
  },
};

export const best: Command = {
  name: "best",
  summary: "make your best win on this map your program",
  run(context) {
    const table = onMap(context.session);
    context.progress.refresh();
    const win = context.progress.best(table.loaded.map) ?? refuse("no-win", "You have not won on this map yet.");
    context.notebook.replace(subjectOf(table), laidOut(table, win.program), win.size);
    const session = context.fullScreen ? restored(table) : undefined;
    return {
      session,
      messages: [say("code", `Best: ${win.program}`), say("quiet", "Type run to play it.")],
      offer: "run",
    };
  },
};

export const tip: Command = {
  name: "tip",
  summary: "show this map's tip",
  run({ session }) {
    const { map } = onMap(session).loaded;
    return {
      messages: [say("plain", map.tip ? `Tip: ${map.tip}` : `This map has no tip. ${presentationOf(map).howToPlay}`)],
    };
  },
};
