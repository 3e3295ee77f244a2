import chalk from "chalk";
import { describeBench, remedyAt } from "../../shell/coach/bench-status.js";
import { stepIn } from "../../shell/command.js";
import { sceneOfBench } from "../../shell/scene.js";
import type { AtBench } from "../../shell/session.js";
import { SceneBoard } from "../components/board.js";
import { figuresOf, legendOf } from "../components/figures.js";
import { Lines } from "../components/lines.js";
import { Legend, legendLine, Panel } from "../components/panel.js";
import { Workbench } from "../components/workbench.js";
import { markBench, markListing } from "../draw/program.js";
import { paletteOf } from "../draw/theme.js";
import { GHOST } from "../draw/tiles.js";
import { stepAtBench } from "./bench-input.js";
import { headingOf, syntaxOf } from "./heading.js";
import type { KeyHelp, Screen, ScreenProps } from "./screen.js";

function Body({ session: { bench }, ...props }: ScreenProps & { session: AtBench }) {
  const { frame } = props.view;
  const scene = frame ?? sceneOfBench(bench);
  const { map } = scene;
  const ghost = legendLine({ ground: paletteOf(map).floors[0], pieces: [GHOST] }, "at cursor");
  const side = (
    <Panel>
      <Lines lines={[...figuresOf(scene, props), chalk.dim(frame ? "running" : "if you run it")]} />
      <Legend lines={[...legendOf(map), ghost]} />
    </Panel>
  );
  const program = frame ? markListing(frame.listing ?? bench.writing) : markBench(bench);
  return (
    <Workbench
      {...props}
      board={<SceneBoard scene={scene} />}
      side={side}
      program={{ program, heading: "Program", advice: "Ctrl-J new line", hasFocus: true }}
      tip={map.tip}
      status={frame ? [] : describeBench(bench, props.services.guide.knownPar(map))}
    />
  );
}

/** The program editor. */
export function benchScreen(props: ScreenProps, session: AtBench): Screen {
  const { bench, behind } = session;
  const { map } = behind.loaded;
  const remedy = remedyAt(bench, props.services.guide.knownPar(map));
  const keys: KeyHelp[] = [
    ["Enter", "run"],
    ["Esc", "prompt"],
    ["F1", "help"],
    ["Ctrl-Z", "undo"],
    ["Ctrl-X", "clear"],
  ];
  return {
    ...headingOf(props, behind, props.view.frame ?? sceneOfBench(bench)),
    body: <Body {...props} session={session} />,
    inPlaceOfPrompt: [],
    keys: remedy ? keys.toSpliced(1, 0, ["Tab", remedy.name]) : keys,
    syntax: syntaxOf(map),
    handle(input, { perform, panes }) {
      const step = stepAtBench(input, panes, remedy);
      if (step) perform(stepIn(session, step));
      return true;
    },
  };
}
