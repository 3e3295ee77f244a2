import { refuse } from "../../base/problem.js";
import { quoted } from "../../base/text.js";
import { rescue as rescueGame } from "../../games/rescue/index.js";
import { withEnergy } from "../../games/rescue/rules.js";
import { MAZE_SETTINGS, MAZE_STYLES, type MazeSettings } from "../../generate/maze.js";
import { newGame } from "../../play/game.js";
import { bundledMaps } from "../../store/find-map.js";
import { loadMap, type NamedMap, readMapFile } from "../../store/map-file.js";
import { presentationOf } from "../games/index.js";
import { enterMaze } from "../maze-run.js";
import { readSettings, standsFor } from "../read-settings.js";
import { type Command, type Context, playing, type Reply, say } from "../session.js";
import { introduce, isHopeless } from "./play.js";

const rescueMaps = () => bundledMaps().filter(({ group }) => group === "rescue");

export function defaultRescueMap(): NamedMap {
  return readMapFile(rescueMaps().find(({ name }) => name === "default")?.path ?? "");
}

/** Unlike `play`, this begins a game that cannot be won too: seeing how far a small battery goes is part of Rescue. */
export function beginRescue(loaded: NamedMap): Reply {
  const { map, name } = loaded;
  if (map.game !== "rescue") refuse("usage", `${quoted(name)} is not a Rescue map. Use play for it.`);
  const warnings = isHopeless(map) ? [say("warning", "This map is unsolvable as it stands; check says why.")] : [];
  return {
    session: playing({ loaded }, newGame(rescueGame.rules, map)),
    messages: [...introduce(loaded), ...warnings],
  };
}

export const rescue: Command = {
  name: "rescue",
  takes: "[MAP]",
  summary: "play Rescue; add energy 20 for a fuller battery",
  completes: () => rescueMaps().map(({ name }) => name),
  run({ folder }, argument) {
    const { map, energy } = readSettings(argument, ["map", "energy"], () => "map");
    return beginRescue(withEnergy(map ? loadMap(map, folder) : defaultRescueMap(), energy));
  },
};

export function beginMazes(context: Context, settings: MazeSettings): Reply {
  const session = enterMaze(context, { settings, round: 0, completed: 0 });
  return {
    session,
    messages: [say("good", `Maze. ${presentationOf(session.loaded?.map).howToPlay} Each goal starts a new maze.`)],
  };
}

export const maze: Command = {
  name: "maze",
  takes: "[SETTINGS]",
  summary: "play Maze: dfs, open, width 21, height 11, seed 7 …",
  completes: [...MAZE_STYLES, ...MAZE_SETTINGS],
  run: (context, argument) =>
    beginMazes(context, readSettings(argument, MAZE_SETTINGS, standsFor("style", MAZE_STYLES))),
};
