import { refuse } from "../../base/problem.js";
import { counted, quoted, unquoted } from "../../base/text.js";
import { say } from "../../coach/message.js";
import type { NamedMap } from "../../course/pack.js";
import { CELL_ENERGY, energyIn, rescueRules, withEnergy } from "../../games/rescue/rules.js";
import { Flood, UNREACHED } from "../../grid/flood.js";
import { newGame } from "../../play/game.js";
import type { Scene } from "../../scene/scene.js";
import { bundledMaps } from "../../store/find-map.js";
import { loadMap, readMapFile } from "../../store/map-file.js";
import type { Command, Context, Reply } from "../command.js";
import { helpSection, WALKING_HELP } from "../help.js";
import { isHopeless } from "../hopeless.js";
import { readSettings } from "../read-settings.js";
import { onMap, restored, showingGame } from "../session.js";
import { introduce, type Presentation } from "./presentation.js";

export const rescueMaps = () => bundledMaps().filter(({ group }) => group === "rescue");

export function defaultRescueMap(): NamedMap {
  return readMapFile(rescueMaps().find(({ name }) => name === "default")?.path ?? "");
}

/** Unlike `play`, this begins a game that cannot be won too: seeing how far a small battery goes is part of Rescue. */
export async function beginRescue({ watch }: Context, loaded: NamedMap): Promise<Reply> {
  const { map, name } = loaded;
  if (map.game !== "rescue") refuse("usage", `${quoted(name)} is not a Rescue map. Use play for it.`);
  const messages = introduce(loaded, rescuePresentation);
  if (await isHopeless(map, watch))
    messages.push(say("warning", "This map is unsolvable as it stands; check says why."));
  return { session: showingGame({ loaded }, newGame(rescueRules, map)), messages };
}

const launch: Command = {
  name: "rescue",
  takes: "[MAP]",
  summary: "play Rescue; add energy 20 for a fuller battery",
  completes: () => rescueMaps().map(({ name }) => name),
  run(context, argument) {
    const { map, energy, legend } = readSettings(argument, ["map", "energy", "legend"], () => "map");
    return beginRescue(
      context,
      withEnergy(map ? loadMap(map, context.folder, legend && unquoted(legend)) : defaultRescueMap(), energy),
    );
  },
};

const scan: Command = {
  name: "scan",
  aliases: ["s"],
  summary: "light every tile connected to the robot, for free",
  run({ session }) {
    const table = restored(onMap(session));
    const here = table.scene;
    const { distance, covered, furthest } = new Flood(here.map).spread(here.state.tile);
    const litTo = (radius: number): Scene => ({ ...here, lit: { distance, radius } });
    const exit =
      distance[here.map.goal] === UNREACHED
        ? "The exit is not among them."
        : `The exit is ${counted(distance[here.map.goal], "step")} away.`;
    return {
      session: { ...table, scene: litTo(Infinity) },
      messages: [say("good", `Scan: ${counted(covered, "open tile")} connected to the robot. ${exit}`)],
      animation: { frames: furthest + 1, milliseconds: Math.min(60 * (furthest + 1), 2500), frame: litTo },
    };
  },
};

export const rescuePresentation: Presentation = {
  launch,
  status: ({ state }) => `Energy: ${energyIn(state)}  Cells: ${state.bonuses}`,
  howToPlay: "Reach the exit before the energy runs out.\nMove with U D L R. S scans, H is help and Q quits.",
  won: "The robot has escaped.",
  rules: [
    ...helpSection("Rescue", WALKING_HELP),
    `  A move costs 1 energy and a cell gives ${CELL_ENERGY}. At 0 the robot is stranded.`,
    "  Best is most cells, then fewest steps.",
  ],
  commands: [scan],
};
