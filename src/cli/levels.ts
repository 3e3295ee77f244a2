import { levelsOf, starsOn } from "../course/course.js";
import { levelList } from "../shell/commands/pack.js";
import { campaign } from "../store/campaign.js";
import { openHome } from "../store/home.js";
import { EXIT, type ExitCode, type JsonOption, present, warn } from "./output.js";

export function levels(options: JsonOption): ExitCode {
  const { progress, notices } = openHome();
  for (const notice of notices.take()) warn(notice);
  const entries = levelsOf(campaign()).map((level) => {
    const { name, path, map } = level;
    return {
      name,
      title: map.title,
      teaches: map.teaches,
      path,
      stars: starsOn(progress, level),
      program: progress.best(map)?.program,
      helped: progress.best(map)?.helped ?? false,
      shortest: progress.best(map)?.shortest ?? false,
    };
  });
  present(options, entries, () => levelList(progress, campaign()));
  return EXIT.done;
}
