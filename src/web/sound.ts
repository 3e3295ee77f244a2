import { once } from "../base/once.js";
import { type Cue, TUNES } from "../scene/tunes.js";

/** Starting it takes a moment, which is best spent before the ball moves. */
export const startAudio = once(() => (typeof AudioContext === "undefined" ? undefined : new AudioContext()));

export function playCue(cue: Cue, delayMs = 0): void {
  const context = startAudio();
  if (!context) return;
  let start = context.currentTime + delayMs / 1000;
  for (const [from, to, milliseconds] of TUNES[cue]) {
    const end = start + milliseconds / 1000;
    const [voice, volume] = [new OscillatorNode(context, { type: "triangle" }), new GainNode(context, { gain: 0 })];
    voice.frequency.setValueAtTime(from, start).linearRampToValueAtTime(to, end);
    // A wave that starts or stops at full height clicks.
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2, start + 0.005)
      .linearRampToValueAtTime(0, end);
    voice.connect(volume).connect(context.destination);
    voice.start(start);
    voice.stop(end);
    start = end;
  }
}
