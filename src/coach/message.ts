/** `intro` is for line mode alone: the full screen keeps the tip and the stepper's stack in view. */
export type Tone = "intro" | "plain" | "quiet" | "good" | "warning" | "error" | "code";

export interface Message {
  readonly tone: Tone;
  readonly text: string;
}

export function say(tone: Tone, text: string): Message {
  return { tone, text };
}
