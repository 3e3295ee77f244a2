import { refuse } from "../../base/problem.js";
import { quoted } from "../../base/text.js";
import { say } from "../../coach/message.js";
import type { NamedMap } from "../../course/pack.js";
import { parseMap } from "../../games/index.js";
import { CONCEPTS } from "../../generate/concepts.js";
import { DIFFICULTIES } from "../../generate/difficulty.js";
import { GENERATOR_SETTINGS, type GeneratorSettings, generateMap } from "../../generate/generate.js";
import type { Command, Reply } from "../command.js";
import { readSettings, standsFor } from "../read-settings.js";
import { show } from "./maps.js";
import { begin } from "./play.js";

/** The seed after 7 is 8, and after "cats" comes "cats1". So pupils who begin alike go on alike. */
function seedAfter(seed: string): string {
  const [, word, number] = /^(.*?)(\d{0,9})$/s.exec(seed.slice(-50)) as RegExpExecArray;
  return `${word}${Number(number) + 1}`;
}

export function generated(settings: GeneratorSettings): NamedMap {
  const { text, difficulty, teaches, seed } = generateMap(settings);
  return {
    name: [difficulty, teaches, seed].filter(Boolean).join("-"),
    map: parseMap(text),
    text,
    sequel: { ...settings, seed: seedAfter(seed) },
  };
}

function offer(loaded: NamedMap): Reply {
  const reply = show(loaded, "Generated");
  return { ...reply, messages: [...(reply.messages ?? []), say("plain", "Press Enter to play it.")] };
}

export const generate: Command = {
  name: "generate",
  takes: "[SETTINGS]",
  summary: "make a map: easy, hard, loop, width 41, bonuses 5, seed 7 …",
  completes: [...DIFFICULTIES, ...CONCEPTS, ...GENERATOR_SETTINGS],
  run(_, argument) {
    const bare = (word: string) => standsFor("difficulty", DIFFICULTIES)(word) ?? standsFor("teaches", CONCEPTS)(word);
    return offer(generated(readSettings(argument, GENERATOR_SETTINGS, bare)));
  },
};

/** By the player's own calendar, so that the puzzle changes at midnight and not in the middle of a lesson. */
function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

function checkedDate(typed: string): string {
  const date = new Date(`${typed}T00:00Z`);
  if (!Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === typed) return typed;
  return refuse("usage", `Invalid date ${quoted(typed)}: expected the year, month and day, as in ${today()}.`);
}

export function dailyPuzzle(date = today()): NamedMap {
  const { text } = generateMap({ seed: checkedDate(date) });
  const titled = text.replace(/^title: .*/, `title: Daily puzzle, ${date}`);
  return { name: `daily-${date}`, map: parseMap(titled), text: titled, sequel: { seed: `${date}.1` } };
}

export const daily: Command = {
  name: "daily",
  takes: "[DATE]",
  summary: "play today's puzzle, which is the same for everyone",
  run: (context, argument) => begin(context, { loaded: dailyPuzzle(argument || undefined) }),
};
