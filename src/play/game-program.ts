import { itemsOf } from "../base/stack.js";
import { colourOf } from "../grid/map.js";
import { type Action, action, type Command, type Program } from "../language/ast.js";
import { actionsOf } from "../language/expand.js";
import type { Entry, Game } from "./game.js";

/** An action as a replay needs it. `hoisted` is a skipped condition that has no place where it was typed. */
interface Spelling {
  readonly entry: Entry;
  readonly action: Action;
  readonly hoisted: boolean;
}

/**
 * Undo and line breaks can part a roll from the action that followed it, and a replay joins them again. So a turn
 * from the middle of a corridor has to be a `Cond`, and one at a wall must not be if that would stop the roll early.
 */
function spell(game: Game, entries: readonly Entry[]): Spelling[] {
  let previous: Entry | undefined;
  return entries.map((entry) => {
    const typed = entry.instruction.action;
    let needed = typed;
    if (previous?.event === "held") {
      // No program skips a condition in mid-corridor. At the very start one is always skipped, for the same step.
      if (entry.event === "skipped") return { entry, action: typed, hoisted: true };
      if (!typed.colour) needed = action(typed.direction, colourOf(game.map.tiles[entry.before.tile]));
    } else if (previous && typed.colour) {
      const joined = game.rules.act(game.map, previous.before, previous.instruction.action, typed);
      if (joined.event === "held") needed = action(typed.direction);
    }
    previous = entry;
    return { entry, action: needed, hoisted: false };
  });
}

function byCommand(spellings: readonly Spelling[]): Spelling[][] {
  const groups: Spelling[][] = [];
  for (const spelling of spellings) {
    if (spelling.entry.instruction.index === 0) groups.push([spelling]);
    else groups[groups.length - 1].push(spelling);
  }
  return groups;
}

/** What was typed, less what was blocked or undone, in a form that replays to the same end. */
export function programOf(game: Game): Program {
  const hoisted: Command[] = [];
  const written: Command[] = [];
  for (const group of byCommand(spell(game, itemsOf(game.done)))) {
    const { instruction, idleBefore } = group[0].entry;
    for (const idle of idleBefore) written.push(idle);
    const won = group[group.length - 1].entry.state.ending === "won";
    const asTyped = group.every((each) => !each.hoisted && each.action === each.entry.instruction.action);
    if (asTyped && (won || group.length === instruction.count)) {
      written.push(instruction.command);
      continue;
    }
    for (const each of group) (each.hoisted ? hoisted : written).push(each.action);
    if (won) written.push(...actionsOf(instruction.command, game.functionBody).slice(group.length));
  }
  const commands = hoisted.concat(written, game.idle);
  return commands.some(({ kind }) => kind === "call") ? { commands, functionBody: game.functionBody } : { commands };
}
