import { once } from "../base/once.js";
import { capitalised } from "../base/text.js";
import type { Course } from "../course/course.js";
import type { Pack } from "../course/pack.js";
import { bundledMaps } from "./find-map.js";
import { readMapFile } from "./map-file.js";

const LEVELS_PER_WORLD = 8;

function readWorlds(): Pack[] {
  // The order of their names is the order of teaching.
  const all = bundledMaps()
    .filter(({ group }) => group === "campaign")
    .map(({ path }) => readMapFile(path));
  return Array.from({ length: all.length / LEVELS_PER_WORLD }, (_, index) => {
    const levels = all.slice(index * LEVELS_PER_WORLD, (index + 1) * LEVELS_PER_WORLD);
    const world = { number: index + 1, topic: capitalised(levels[0].map.teaches ?? "") };
    return { name: `world-${world.number}`, title: `World ${world.number}: ${world.topic}`, levels, world };
  });
}

export const campaign: () => Course = once(readWorlds);
