import { counted } from "../../base/text.js";
import { CELL_ENERGY, energyIn } from "../../games/rescue/rules.js";
import { Flood, UNREACHED } from "../../grid/flood.js";
import { helpSection, WALKING_HELP } from "../help.js";
import { type Scene, sceneAtStart, sceneOfGame } from "../scene.js";
import { type Command, loadedIn, say } from "../session.js";
import type { Presentation } from "./presentation.js";

const scan: Command = {
  name: "scan",
  aliases: ["s"],
  summary: "light every tile connected to the robot, for free",
  run({ session }) {
    const game = session.game ?? session.finished;
    const here = game ? sceneOfGame(game) : sceneAtStart(loadedIn(session).map);
    const { distance, covered, furthest } = new Flood(here.map).spread(here.state.tile);
    const litTo = (radius: number): Scene => ({ ...here, lit: { distance, radius } });
    const exit =
      distance[here.map.goal] === UNREACHED
        ? "The exit is not among them."
        : `The exit is ${counted(distance[here.map.goal], "step")} away.`;
    return {
      session: { ...session, scene: litTo(Infinity) },
      messages: [say("good", `Scan: ${counted(covered, "open tile")} connected to the robot. ${exit}`)],
      animation: { frames: furthest + 1, milliseconds: Math.min(60 * (furthest + 1), 2500), frame: litTo },
    };
  },
};

export const rescuePresentation: Presentation = {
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
