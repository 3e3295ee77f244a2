import type { Listing } from "../../scene/scene.js";
import type { Bench } from "../../workbench/bench.js";
import type { ChangeWriting } from "../level/use-program.js";

export interface EditorProps {
  readonly bench: Bench;
  readonly change: ChangeWriting;
  /** While a run is on show: the command that is running. */
  readonly listing?: Listing;
  onRun(): void;
}
