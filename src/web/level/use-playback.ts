import { useEffect, useRef, useState } from "react";
import { type Stepper, stepperOf } from "../../coach/stepper.js";
import { tilesBetween } from "../../grid/map.js";
import { isMove } from "../../play/interpreter.js";
import { bonusesTakenBy } from "../../play/run.js";
import type { Trial } from "../../workbench/trial.js";

/** A run that is on show. */
export interface Playback {
  readonly trial: Trial;
  readonly stepper: Stepper;
  /** How many of its beats have been shown. */
  readonly position: number;
  /** How long the ball takes for a tile on its way there. With 0 it is simply put there. */
  readonly msPerTile: number;
  /** `running` goes on by itself, `stepping` is one beat under way, and `resting` waits for the player. */
  readonly state: "running" | "stepping" | "resting";
}

const [MS_PER_TILE, MS_OF_REST] = [70, 150];
/** At the usual speed no run takes longer than this. */
const LONGEST_MS = 9000;
/** Of a board's run that never ends, or hardly ever, only the beginning is played. */
const [BEATS_OF_ENDLESS, MOST_BEATS] = [24, 400];

/** The tiles that the ball enters on the way to a position. */
export function tilesEntered({ stops, starts }: Stepper, position: number): number[] {
  const { beat, board } = stops[position - 1] ?? {};
  return beat && isMove(beat) ? tilesBetween(starts[board].map, beat.before.tile, beat.state.tile) : [];
}

/** The positions that a run passes through. */
function positionsOf({ runs }: Trial): number[] {
  let before = 0;
  return runs.flatMap(({ beats, ending }) => {
    const shown = Math.min(beats.length, ending === "endless" ? BEATS_OF_ENDLESS : MOST_BEATS);
    const first = before + 1;
    before += beats.length;
    return Array.from({ length: shown }, (_, index) => (index === shown - 1 ? before : first + index));
  });
}

interface Audience {
  /** The factor that the player has chosen. It is asked for at each beat, so a change holds at once. */
  speed(): number;
  onBeat(playback: Playback): void;
  onEnd(playback: Playback): void;
}

/** Plays a trial, whole or a beat at a time. A trial of another text ends the show. */
export function usePlayback(trial: Trial, audience: Audience) {
  const [shown, setShown] = useState<Playback>();
  const abort = useRef(new AbortController());
  const playback = shown?.trial === trial ? shown : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change of trial that has to stop the show
  useEffect(() => () => abort.current.abort(), [trial]);

  function interrupt(): AbortSignal {
    abort.current.abort();
    abort.current = new AbortController();
    return abort.current.signal;
  }

  async function play(stepper: Stepper, positions: readonly number[], state: Playback["state"]): Promise<void> {
    const signal = interrupt();
    const lengthOf = (position: number) => tilesEntered(stepper, position).length * MS_PER_TILE + MS_OF_REST;
    const haste = Math.max(1, positions.reduce((sum, position) => sum + lengthOf(position), 0) / LONGEST_MS);
    let now: Playback | undefined;
    for (const position of positions) {
      const pace = haste * audience.speed();
      now = { trial, stepper, position, state, msPerTile: position > 0 ? MS_PER_TILE / pace : 0 };
      setShown(now);
      if (position > 0) audience.onBeat(now);
      await new Promise((resolve) => setTimeout(resolve, lengthOf(position) / pace));
      if (signal.aborted) return;
    }
    if (!now) return;
    setShown({ ...now, state: "resting" });
    if (now.position === stepper.stops.length) audience.onEnd(now);
  }

  const isUnderWay = playback !== undefined && playback.position < playback.stepper.stops.length;
  return {
    playback,
    /** Goes on from where stepping has come to, or else from the start. */
    run() {
      const from = isUnderWay ? playback.position + 1 : 0;
      play(
        playback?.stepper ?? stepperOf(trial),
        [0, ...positionsOf(trial)].filter((position) => position >= from),
        "running",
      );
    },
    step() {
      if (isUnderWay) play(playback.stepper, [playback.position + 1], "stepping");
      else if (playback?.state !== "stepping")
        play(stepperOf(trial), trial.runs.some(({ beats }) => beats.length > 0) ? [0, 1] : [0], "stepping");
    },
    back() {
      interrupt();
      const before =
        playback && playback.position > 1
          ? { ...playback, position: playback.position - 1, msPerTile: 0, state: "resting" as const }
          : undefined;
      setShown(before);
      if (before) audience.onBeat(before);
    },
    stop() {
      interrupt();
      setShown(undefined);
    },
  };
}

/** The bonuses that the beat on show collects, each with the time at which the ball gets there. */
export function pickupsIn({ stepper, position, msPerTile }: Playback): { tile: number; delay: number }[] {
  const { beat, board } = stepper.stops[position - 1] ?? {};
  if (!beat || !isMove(beat) || msPerTile === 0) return [];
  const entered = tilesEntered(stepper, position);
  return bonusesTakenBy(stepper.starts[board].map, beat).map((tile) => ({
    tile,
    delay: (entered.indexOf(tile) + 0.5) * msPerTile,
  }));
}
