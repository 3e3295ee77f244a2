import chalk from "chalk";
import { Box } from "ink";
import { formatStars } from "../../play/score.js";
import { playLevel, starTotal, worldName } from "../../shell/commands/campaign.js";
import { backToGame } from "../../shell/commands/play.js";
import { describeScore } from "../../shell/describe.js";
import { sceneAtStart } from "../../shell/scene.js";
import { isGameWaiting, mapBehind } from "../../shell/session.js";
import { campaignLevels, LEVELS_PER_WORLD, levelIndexOf, nextLevelIndex, starsOn } from "../../store/campaign.js";
import { Board } from "../components/board.js";
import { Lines } from "../components/lines.js";
import { colourCode } from "../draw/syntax.js";
import { emphasis } from "../draw/theme.js";
import { sceneCell } from "../draw/tiles.js";
import { clamp } from "../layout.js";
import { viewportOf } from "../viewport.js";
import type { Screen, ScreenProps } from "./screen.js";

const TITLE_WIDTH = 13;
const MOVES: Record<string, number> = { up: -1, down: 1, left: -LEVELS_PER_WORLD, right: LEVELS_PER_WORLD };

/** The level that was picked; or the loaded one until it is won; or else the next to play. */
function selected({ view, services: { progress } }: ScreenProps): number {
  const current = mapBehind(view.session)?.loaded.map;
  const isUnwonLevel = current && levelIndexOf(current) >= 0 && !progress.best(current);
  return view.pickedLevel ?? (isUnwonLevel ? levelIndexOf(current) : Math.max(0, nextLevelIndex(progress, current)));
}

function listOf(props: ScreenProps): string[] {
  const { progress } = props.services;
  const index = selected(props);
  const first = index - (index % LEVELS_PER_WORLD);
  const rows = campaignLevels()
    .slice(first, first + LEVELS_PER_WORLD)
    .map((level, place) => {
      const name = `${place + 1} ${(level.map.title ?? "").slice(0, TITLE_WIDTH).padEnd(TITLE_WIDTH)}`;
      const stars = starsOn(progress, level);
      return `${first + place === index ? emphasis.inverse.bold(name) : name} ${(stars > 0 ? chalk.yellow : chalk.dim)(formatStars(stars))}`;
    });
  const worlds = Array.from({ length: campaignLevels().length / LEVELS_PER_WORLD }, (_, world) =>
    world * LEVELS_PER_WORLD === first ? "●" : "○",
  );
  const others = [chalk.dim("More games:"), "rescue · maze", "blackbox"];
  return [
    chalk.bold(worldName(index)),
    chalk.dim(`← ${worlds.join(" ")} →`),
    ...rows,
    chalk.yellow(starTotal(progress)),
    "",
    ...others,
  ];
}

/** The lobby's face: the campaign's levels, with a preview of the one selected. */
export const pickerScreen: Screen = {
  stage(props) {
    const { layout } = props;
    const { map } = campaignLevels()[selected(props)];
    const scene = sceneAtStart(map);
    return (
      <>
        <Board
          viewport={viewportOf(map, map.start, layout)}
          layout={layout}
          cellAt={(tile) => sceneCell(scene, tile)}
        />
        {layout.panelColumns > 0 && (
          <Box paddingLeft={1}>
            <Lines lines={listOf(props)} rows={layout.stageRows} />
          </Box>
        )}
      </>
    );
  },
  wantedRows: () => 0,
  title: () => "Levels",
  caption(props) {
    const { map } = campaignLevels()[selected(props)];
    const best = props.services.progress.best(map);
    if (!best) return `${chalk.bold(map.title)} ${chalk.yellow("Press Enter to play.")}`;
    return `${chalk.dim(`Your best (${describeScore(map, best)}):`)} ${colourCode(best.program)}`;
  },
  keys: ({ session }) => [
    ["Enter", "play"],
    ["↑↓", "level"],
    ["←→", "world"],
    ["help", ""],
    ["quit", ""],
    isGameWaiting(session) ? ["Esc", "back to the game"] : ["Tab", "completes"],
  ],
  handle(input, props, { update, perform }) {
    if (input.type !== "key") return false;
    const index = selected(props);
    if (input.name in MOVES) update({ pickedLevel: clamp(index + MOVES[input.name], 0, campaignLevels().length - 1) });
    else if (input.name === "enter") perform((context) => playLevel(context, index));
    else if (input.name === "escape") perform(backToGame);
    else return false;
    return true;
  },
};
