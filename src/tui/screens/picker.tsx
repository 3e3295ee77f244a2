import chalk from "chalk";
import { backToGame } from "../../shell/commands/play.js";
import { describeStars } from "../../shell/milestone.js";
import { commandIn, interpret } from "../../shell/modes.js";
import { isGameWaiting, mapBehind } from "../../shell/session.js";
import { shelves } from "../../shell/shelves.js";
import { campaignLevels, LEVELS_PER_WORLD, levelIndexOf, nextLevelIndex } from "../../store/campaign.js";
import { tokensOf } from "../../workbench/tokens.js";
import { tryText } from "../../workbench/trial.js";
import { CHOICE, Picker, PREVIEW, SHELF } from "../components/picker.js";
import { clamp } from "../layout.js";
import { keyOf, type MouseInput } from "../terminal/keys.js";
import type { Picked } from "../view.js";
import { type Controls, type Screen, type ScreenProps, words } from "./screen.js";

/** What was picked; or the loaded level until it is won; or else the next to play. */
function selected({ view, services: { progress } }: ScreenProps): Picked {
  const current = mapBehind(view.session)?.loaded.map;
  const isUnwonLevel = current && levelIndexOf(current) >= 0 && !progress.best(current);
  const level = isUnwonLevel ? levelIndexOf(current) : Math.max(0, nextLevelIndex(progress, current));
  return view.picked ?? { shelf: Math.floor(level / LEVELS_PER_WORLD), choice: level % LEVELS_PER_WORLD };
}

function onShelf(wanted: number, choice: number): Picked {
  const shelf = clamp(wanted, 0, shelves().length - 1);
  return { shelf, choice: clamp(choice, 0, shelves()[shelf].choices().length - 1) };
}

/** Up and down run on from one shelf to the next. */
function stepped({ shelf, choice }: Picked, by: 1 | -1): Picked {
  const isPastEnd = !shelves()[shelf].choices()[choice + by] && shelves()[shelf + by];
  return isPastEnd ? onShelf(shelf + by, by > 0 ? 0 : Infinity) : onShelf(shelf, choice + by);
}

const MOVES: Record<string, (pick: Picked) => Picked> = {
  up: (pick) => stepped(pick, -1),
  down: (pick) => stepped(pick, 1),
  left: ({ shelf, choice }) => onShelf(shelf - 1, choice),
  right: ({ shelf, choice }) => onShelf(shelf + 1, choice),
};

function start({ shelf, choice }: Picked, { perform }: Controls): void {
  perform(shelves()[shelf].choices()[choice].start);
}

/** Pointing at a choice shows it, and a click plays it. */
function handleMouse(pick: Picked, input: MouseInput, controls: Controls): void {
  const { action, button } = input;
  const [kind, index] = controls.panes.at(input)?.id.split(" ") ?? [];
  const isClick = action === "press" && button === "left";
  const pointed = kind === CHOICE ? onShelf(pick.shelf, Number(index)) : pick;
  if (action === "wheel-up" || action === "wheel-down") controls.update({ picked: MOVES[action.slice(6)](pick) });
  else if (isClick && kind === SHELF) controls.update({ picked: onShelf(Number(index), 0) });
  else if (isClick && (kind === CHOICE || kind === PREVIEW)) start(pointed, controls);
  else if (action === "move" && pointed.choice !== pick.choice) controls.update({ picked: pointed });
}

/** The lobby's face: the worlds and the other games, with a preview of the choice that is selected. */
export function pickerScreen(props: ScreenProps): Screen {
  const { view, services, layout } = props;
  const pick = selected(props);
  return {
    title: chalk.bold("Levels"),
    badge: layout.sideColumns > 0 ? chalk.yellow(`★ ${describeStars(services.progress, campaignLevels())}`) : undefined,
    body: <Picker {...props} pick={pick} />,
    keys: [
      ["Enter", "play"],
      ["↑↓", "level"],
      ["←→", "world"],
      ...(isGameWaiting(view.session) ? [["Esc", "back to the game"] as const] : []),
      ...words("help", "quit"),
    ],
    // The preview's tip says what to type, so a program that is typed here is for that level.
    stepFor(line) {
      if (tokensOf(line.trim().slice(0, 20))[0]?.start !== 0) return undefined;
      const choice = shelves()[pick.shelf].choices()[pick.choice];
      const isProgram =
        choice.level &&
        !mapBehind(view.session) &&
        !commandIn(view.session, line).command &&
        tryText(choice.level.map, line).ok;
      if (!isProgram || isGameWaiting(view.session)) return undefined;
      return async (context) => {
        const { session = context.session } = await choice.start(context);
        return { session, ...(await interpret({ ...context, session }, line)) };
      };
    },
    handle(input, controls) {
      const key = keyOf(input);
      if (input.type === "mouse") handleMouse(pick, input, controls);
      else if (input.type !== "key") return false;
      else if (key in MOVES) controls.update({ picked: MOVES[key](pick) });
      else if (key === "enter") start(pick, controls);
      else if (key === "escape") controls.perform(backToGame);
      else return false;
      return true;
    },
  };
}
