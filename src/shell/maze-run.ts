import { maze } from "../games/maze/index.js";
import { generateMaze, type MazeSettings } from "../generate/maze.js";
import { newGame } from "../play/game.js";
import { type Command, type Context, playing, type Session, say } from "./session.js";

/** An endless run of mazes. */
export interface MazeRun {
  readonly settings: MazeSettings;
  /** How many mazes have been made before this one; unlike `completed`, a reset leaves it be. */
  readonly round: number;
  readonly completed: number;
}

/** A game on the run's maze. It is made as large as the board has room for just now, unless its size was given. */
export function enterMaze({ boardRoom }: Context, run: MazeRun): Session {
  const { map, seed, style } = generateMaze(run.settings, boardRoom(), run.round);
  const mazeRun = { ...run, settings: { ...run.settings, seed } };
  return playing(
    { loaded: { name: `${style} maze ${run.round + 1} of seed ${seed}`, map }, mazeRun },
    newGame(maze.rules, map),
  );
}

export function nextMaze(context: Context, run: MazeRun): Session {
  return enterMaze(context, { ...run, round: run.round + 1, completed: run.completed + 1 });
}

export const reset: Command = {
  name: "reset",
  summary: "zero the counter and make a new maze (Ctrl-R)",
  run(context) {
    const { settings = {}, round = 0 } = context.session.mazeRun ?? {};
    return {
      session: enterMaze(context, { settings, round: round + 1, completed: 0 }),
      messages: [say("plain", "A new maze, and the counter is at 0.")],
    };
  },
};
