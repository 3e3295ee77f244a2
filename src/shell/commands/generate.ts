import { parseMap } from "../../games/index.js";
import { DIFFICULTIES } from "../../generate/difficulty.js";
import { GENERATOR_SETTINGS, generateMap } from "../../generate/generate.js";
import type { Command } from "../command.js";
import { readSettings, standsFor } from "../read-settings.js";
import { show } from "./maps.js";

export const generate: Command = {
  name: "generate",
  takes: "[SETTINGS]",
  summary: "make a map: easy, hard, width 41, bonuses 5, seed 7 …",
  completes: [...DIFFICULTIES, ...GENERATOR_SETTINGS],
  run(_, argument) {
    const settings = readSettings(argument, GENERATOR_SETTINGS, standsFor("difficulty", DIFFICULTIES));
    const { text, difficulty, seed } = generateMap(settings);
    return show({ name: `${difficulty}-${seed}`, map: parseMap(text), text }, "Generated");
  },
};
