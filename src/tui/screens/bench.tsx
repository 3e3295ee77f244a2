import chalk from "chalk";
import { capitalised } from "../../base/text.js";
import { describeBench, type Prompts } from "../../coach/bench-status.js";
import { remedyAt } from "../../coach/remedy.js";
import { gameOf } from "../../games/index.js";
import { type Scene, sceneOfBench } from "../../scene/scene.js";
import { stepIn } from "../../shell/command.js";
import { modeOf } from "../../shell/modes.js";
import type { AtBench } from "../../shell/session.js";
import { Boards, rowsNeededBy } from "../components/boards.js";
import { figuresOf, legendOf } from "../components/figures.js";
import { Lines } from "../components/lines.js";
import { figure, Legend, legendLine, Panel } from "../components/panel.js";
import { Workbench } from "../components/workbench.js";
import { markBench, markListing } from "../draw/program.js";
import { paletteOf } from "../draw/theme.js";
import { GHOST } from "../draw/tiles.js";
import { stepAtBench } from "./bench-input.js";
import { choosesBoard } from "./board-tabs.js";
import { headingOf, syntaxOf } from "./heading.js";
import type { KeyHelp, Screen, ScreenProps } from "./screen.js";

/** `commands` are the words that work at the prompt. */
function promptsWith(commands: readonly string[]): Prompts {
  return {
    toBegin: "Write your program here.",
    toRun: "Press Enter to run it.",
    wins: "This wins, and Enter runs it.",
    toFinish: (words) => `Go on typing, or press Tab: ${words}`,
    toMend: (corrected) => (corrected ? `Press Tab for ${corrected}` : "Press Tab to mend it."),
    toImprove: " (Tab does it)",
    aboutWord: (word) =>
      commands.includes(word) ? `${word} works at the prompt. Erase it here, press Esc, and type it there.` : undefined,
  };
}

function Body({ session, scene, ...props }: ScreenProps & { session: AtBench; scene: Scene }) {
  const { bench } = session;
  const { frame, board } = props.view;
  const supplies = Object.entries(scene.state.supplies ?? {}).map(([name, left]) => figure(capitalised(name), left));
  const commands = modeOf(session).commands.map(({ name }) => name);
  const { map } = scene;
  const ghost = legendLine({ ground: paletteOf(map).floors[0], pieces: [GHOST] }, "at cursor");
  const side = (
    <Panel>
      <Lines lines={[...supplies, ...figuresOf(scene, props), chalk.dim(frame ? "running" : "if you run it")]} />
      <Legend lines={[...legendOf(map), ghost]} />
    </Panel>
  );
  const program = frame ? markListing(frame.listing ?? bench.writing) : markBench(bench);
  return (
    <Workbench
      {...props}
      board={(room) => <Boards scene={scene} room={room} chosen={frame ? undefined : board} />}
      neededRows={rowsNeededBy(map, props.layout.stage)}
      side={side}
      program={{ program, heading: "Program", advice: "Ctrl-J new line", hasFocus: true }}
      tip={map.tip}
      status={frame ? [] : describeBench(bench, props.services.guide.knownPar(map), promptsWith(commands))}
    />
  );
}

/** The program editor. */
export function benchScreen(props: ScreenProps, session: AtBench): Screen {
  const { bench, behind } = session;
  const { map } = behind.loaded;
  const scene = props.view.frame ?? sceneOfBench(bench);
  const remedy = remedyAt(bench, props.services.guide.knownPar(map));
  const keys: KeyHelp[] = [
    ["Enter", "run"],
    ["Esc", "prompt"],
    ["F1", map.toolbox?.includes("function") ? "key for help" : "help"],
    ["Ctrl-Z", "undo"],
    ["Ctrl-X", "clear"],
  ];
  return {
    ...headingOf(props, behind, scene),
    body: <Body {...props} session={session} scene={scene} />,
    hasNoPrompt: true,
    keys: remedy ? keys.toSpliced(1, 0, ["Tab", remedy.name]) : keys,
    syntax: gameOf(map).rules.colours ? syntaxOf(map) : undefined,
    handle(input, controls) {
      const step = choosesBoard(props, scene, input, controls) ? undefined : stepAtBench(input, controls.panes, remedy);
      if (step) controls.perform(stepIn(session, step));
      return true;
    },
  };
}
