import { refuse } from "../base/problem.js";
import type { BoxGame } from "../games/blackbox/game.js";
import type { Game } from "../play/game.js";
import type { Move } from "../play/run.js";
import type { Guide } from "../solver/guide.js";
import type { Search, Watch } from "../solver/search.js";
import type { NamedMap } from "../store/map-file.js";
import type { Progress } from "../store/progress.js";
import type { Saves } from "../store/saves.js";
import type { Animation } from "./animation.js";
import type { Draft } from "./editor/draft.js";
import type { MazeRun } from "./maze-run.js";
import { type Scene, sceneOfGame } from "./scene.js";

/** All that one line can change. It is immutable, so a command that fails has changed nothing. */
export interface Session {
  readonly loaded?: NamedMap;
  /** Set while a game is being played. */
  readonly game?: Game;
  /** The game that has just ended. */
  readonly finished?: Game;
  /** Set while a program is being stepped through. */
  readonly stepper?: Stepper;
  /** Set while the editor is open. It shows whenever there is no scene, which is between test games. */
  readonly draft?: Draft;
  readonly mazeRun?: MazeRun;
  /** A game of Black Box, in play or just ended. */
  readonly box?: BoxGame;
  /** Set while the level picker is shown in front of the box. */
  readonly isBoxHidden?: boolean;
  /** What the board shows. */
  readonly scene?: Scene;
}

export interface Stepper {
  readonly start: Scene;
  readonly source: string;
  readonly moves: readonly Move[];
  /** How many actions the program has; a wall or a win can leave some of them unrun. */
  readonly actions: number;
  /** How many of the moves have been shown. */
  readonly position: number;
}

export type Tone = "plain" | "quiet" | "good" | "warning" | "error" | "code";

export interface Message {
  readonly tone: Tone;
  readonly text: string;
}

export function say(tone: Tone, text: string): Message {
  return { tone, text };
}

/** What a move sounded like, for a view that has sound. */
export type Cue = "move" | "bump" | "win";

export interface Reply {
  /** The session from now on, if it changes. */
  readonly session?: Session;
  readonly messages?: readonly Message[];
  /** Text to read, too long for a few lines under the board. */
  readonly page?: readonly string[];
  readonly animation?: Animation;
  readonly cue?: Cue;
  /** Set when this line ends a game. */
  readonly ended?: "won" | "lost";
  readonly exit?: boolean;
}

export interface Services {
  readonly search: Search;
  readonly guide: Guide;
  readonly progress: Progress;
  readonly saves: Saves;
  readonly fullScreen: boolean;
  /** How many tiles the board can show, where that has a limit. */
  readonly boardRoom: () => { width: number; height: number } | undefined;
  /** What outlasts every game. */
  readonly preferences: { muted: boolean };
  /** Where relative paths begin. */
  readonly folder: string;
}

export interface Context extends Services {
  readonly session: Session;
  readonly watch: Watch;
}

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What may follow the name, as help shows it. Without this, nothing may. */
  readonly takes?: string;
  readonly summary: string;
  /** What Tab offers after the name. */
  readonly completes?: readonly string[] | ((services: Services, typed: string) => readonly string[]);
  run(context: Context, argument: string): Reply | Promise<Reply>;
}

export function playing(session: Session, game: Game): Session & { scene: Scene } {
  return {
    ...session,
    game,
    finished: undefined,
    scene: { ...sceneOfGame(game), completed: session.mazeRun?.completed },
  };
}

export function loadedIn({ loaded }: Session): NamedMap {
  return loaded ?? refuse("no-map", "No map loaded. Type next to play a level, or load and a map's name.");
}

export function refuseUsage({ name, takes }: Pick<Command, "name" | "takes">): never {
  return refuse("usage", `Invalid command: ${takes ? `expected ${name} ${takes}` : `nothing may follow ${name}`}.`);
}

/** For the commands and the screen that are offered only while there is a box. */
export function boxIn({ box }: Session): BoxGame {
  return box as BoxGame;
}
