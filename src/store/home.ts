import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { Notebook } from "../course/notebook.js";
import { Notices } from "../course/notices.js";
import { Programs } from "../course/programs.js";
import { Progress } from "../course/progress.js";
import { recordsIn } from "./record-files.js";

/** Where progress and saved games live. */
export function homeFolder(): string {
  return resolve(process.env.ROLLCODE_HOME || envPaths("rollcode", { suffix: "" }).data);
}

/** The player's stars and programs, as they are stored in a folder. Trouble with their files goes to `notices`. */
export function openHome(home = homeFolder()): { progress: Progress; notebook: Notebook; notices: Notices } {
  const notices = new Notices();
  const progress = new Progress(recordsIn(join(home, "progress")), notices);
  progress.refresh();
  return { progress, notebook: new Notebook(new Programs(recordsIn(join(home, "programs")), notices)), notices };
}
