import { useEffect, useRef, useState } from "react";
import { attemptAsync } from "../../base/problem.js";
import { capitalised } from "../../base/text.js";
import { describeVerdict } from "../../coach/describe.js";
import { compareWithPar } from "../../coach/evaluation.js";
import { say } from "../../coach/message.js";
import { remedyAt } from "../../coach/remedy.js";
import { sceneAt } from "../../coach/stepper.js";
import type { WinCard } from "../../coach/win-card.js";
import type { NamedMap } from "../../course/pack.js";
import { Prose } from "../../picture/code.js";
import { lookOf } from "../../picture/looks.js";
import { isMove } from "../../play/interpreter.js";
import { sceneOfBench } from "../../scene/scene.js";
import { rewrittenTo } from "../../workbench/follow.js";
import { announce } from "../announcer.js";
import { useDesk } from "../desk.js";
import { AnswerDialog } from "../dialogs/answer.js";
import { WinDialog } from "../dialogs/win.js";
import { Editors } from "../editors/editors.js";
import { Button } from "../parts/button.js";
import { Messages } from "../parts/messages.js";
import { styleOfWorld } from "../parts/world-style.js";
import { SPEEDS } from "../settings.js";
import { playCue, startAudio } from "../sound.js";
import { RunControls } from "./controls.js";
import { Figures } from "./figures.js";
import { LevelHeader } from "./header.js";
import { type Hinted, hintAt } from "./hint.js";
import { Stage } from "./stage.js";
import { aboutUnfinished, describePlayback, describeProgram, spoken } from "./status.js";
import { usePar } from "./use-par.js";
import { type Playback, pickupsIn, usePlayback } from "./use-playback.js";
import { useProgram } from "./use-program.js";

/** Typing is not talked over: the program's state is told after this long a pause. */
const QUIET_MS = 900;

function soundBeat(playback: Playback): void {
  const { beat } = playback.stepper.stops[playback.position - 1];
  if (isMove(beat)) playCue(beat.event === "blocked" || beat.event === "skipped" ? "bump" : "move");
  for (const { delay } of pickupsIn(playback)) playCue("bonus", delay);
}

/** One puzzle: its boards, the program, and all that the player can do with them. */
export function Level({ level }: { level: NamedMap }) {
  const desk = useDesk();
  const { map } = level;
  const place = desk.courses.placeOf(map);
  const [look] = useState(() => lookOf(map, place?.pack));
  const { bench, change, replace } = useProgram(map);
  const found = usePar(map);
  const par = typeof found === "object" ? found : undefined;
  const [card, setCard] = useState<WinCard>();
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [hint, setHint] = useState<Hinted & { text: string }>();
  const [refusals, setRefusals] = useState(0);
  const quiet = useRef<ReturnType<typeof setTimeout>>(undefined);
  const { text } = bench.writing;

  const player = usePlayback(bench.trial, {
    speed: () => SPEEDS[desk.settings.speed],
    onBeat(playback) {
      announce(spoken(describePlayback(playback)));
      if (!desk.settings.isMuted) soundBeat(playback);
    },
    async onEnd(playback) {
      announce(spoken(describePlayback({ ...playback, state: "resting" })));
      if (playback.trial.game.state.ending !== "won") return;
      if (!desk.settings.isMuted) playCue("win");
      setCard(await desk.judge(playback.trial));
    },
  });
  const playback = bench.problem ? undefined : player.playback;
  const scene = playback ? sceneAt(playback.stepper, playback.position) : sceneOfBench(bench);

  const standing =
    found === "unsolvable"
      ? [say("warning", describeVerdict(map, { solvable: false }))]
      : describeProgram(bench, par, desk.settings.editor);
  const words = spoken(standing);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a refused Run says the same words again
  useEffect(() => {
    quiet.current = setTimeout(() => announce(words), QUIET_MS);
    return () => clearTimeout(quiet.current);
  }, [words, refusals]);

  /** Only a program that can be read is played. For any other, the message that says why is shaken. */
  const ifPlayable = (play: () => void) => () => {
    setHint(undefined);
    if (bench.problem || bench.trial.size === 0) setRefusals(refusals + 1);
    else {
      clearTimeout(quiet.current);
      if (!desk.settings.isMuted) startAudio();
      play();
    }
  };

  async function giveHint(): Promise<void> {
    player.stop();
    clearTimeout(quiet.current);
    const hinted = await attemptAsync(() => hintAt(desk, bench));
    const given = hinted.ok ? hinted.value : { messages: [say("warning", hinted.error.message)] };
    setHint({ ...given, text });
    announce(spoken(given.messages));
  }

  const shownHint = hint?.text === text ? hint : undefined;
  const adopt = (program: string) => change((writing) => rewrittenTo(writing, program));
  const hinted = shownHint?.program;
  const remedy =
    playback || shownHint || aboutUnfinished(bench, desk.settings.editor) ? undefined : remedyAt(bench, par);
  return (
    <div className="level" style={styleOfWorld(look)}>
      <LevelHeader level={level} place={place} />
      <main>
        <div className="view">
          {map.tip && (
            <p className="tip">
              <b>Tip</b> <Prose text={map.tip} />
            </p>
          )}
          <Stage scene={scene} trial={bench.trial} look={look} playback={playback} />
          <div className="standing">
            <Figures
              map={map}
              comparisons={compareWithPar(map, { ...scene.state, size: scene.size }, par)}
              showsTicks={!playback && bench.trial.game.state.ending === "won"}
            />
            <Button icon="hint" onClick={giveHint}>
              Hint
            </Button>
            <Button icon="eye" className="folds" onClick={() => setShowsAnswer(true)} hidden={place?.pack.hidesAnswers}>
              Best program
            </Button>
          </div>
          <div
            key={refusals}
            id="status"
            className={`status${shownHint ? " hinted" : ""}${refusals > 0 ? " shaken" : ""}`}
          >
            <Messages messages={shownHint?.messages ?? (playback ? describePlayback(playback) : standing)} />
            {hinted && <Button onClick={() => adopt(hinted)}>Do it for me</Button>}
            {remedy && (
              <Button onClick={() => change(remedy.apply)}>
                {remedy.name === "use it" ? "Do it for me" : capitalised(remedy.name)}
              </Button>
            )}
          </div>
        </div>
        <div className="desk">
          <Editors
            bench={bench}
            change={change}
            onReplace={replace}
            listing={playback && scene.listing}
            onRun={ifPlayable(player.run)}
          />
          <RunControls
            playback={playback}
            onRun={ifPlayable(player.run)}
            onStep={ifPlayable(player.step)}
            onBack={player.back}
            onStop={player.stop}
          />
        </div>
      </main>
      {card && (
        <WinDialog
          level={level}
          place={place}
          card={card}
          onAdopt={adopt}
          onClose={() => {
            setCard(undefined);
            player.stop();
          }}
        />
      )}
      {showsAnswer && (
        <AnswerDialog map={map} look={look} par={found} onAdopt={replace} onClose={() => setShowsAnswer(false)} />
      )}
    </div>
  );
}
