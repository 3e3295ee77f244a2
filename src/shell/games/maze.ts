import { helpSection, WALKING_HELP } from "../help.js";
import { reset } from "../maze-run.js";
import { type Command, say } from "../session.js";
import type { Presentation } from "./presentation.js";

const mute: Command = {
  name: "mute",
  summary: "turn the sound off, or on again (Ctrl-T)",
  run({ preferences, fullScreen }) {
    preferences.muted = !preferences.muted;
    return {
      messages: [
        say("plain", fullScreen ? `Sound is ${preferences.muted ? "off" : "on"}.` : "Line mode has no sound."),
      ],
    };
  },
};

export const mazePresentation: Presentation = {
  status: ({ state, completed }) =>
    `Steps: ${state.steps}${completed === undefined ? "" : `  Completed: ${completed}`}`,
  howToPlay: "Find the goal. Move with U D L R.",
  rules: helpSection("Maze", [
    ...WALKING_HELP,
    ["Shift and an arrow", "slide to the next junction"],
    ["The mouse", "click an arrow button; or the player, then a lit tile"],
  ]),
  commands: [reset, mute],
};
