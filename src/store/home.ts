import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where progress and saved games live. */
export function homeFolder(): string {
  return resolve(process.env.ROLLCODE_HOME || envPaths("rollcode", { suffix: "" }).data);
}
