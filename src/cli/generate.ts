import { type GeneratorSettings, generateMap } from "../generate/generate.js";
import { EXIT, type ExitCode, type JsonOption, present } from "./output.js";

export function generate(options: GeneratorSettings & JsonOption): ExitCode {
  const generated = generateMap(options);
  present(options, { game: "roll", ...generated }, () => [generated.text.trimEnd()]);
  return EXIT.done;
}
