import { levelList } from "../shell/commands/campaign.js";
import { campaignLevels, starsOn } from "../store/campaign.js";
import { homeFolder } from "../store/home.js";
import { Progress } from "../store/progress.js";
import { EXIT, type ExitCode, type JsonOption, present, warn } from "./output.js";

export function levels(options: JsonOption): ExitCode {
  const progress = new Progress(homeFolder());
  progress.refresh();
  for (const notice of progress.notices.take()) warn(notice);
  const entries = campaignLevels().map((level) => {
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
  present(options, entries, () => levelList(progress));
  return EXIT.done;
}
