import { tabulate } from "../../base/text.js";
import { say } from "../../coach/message.js";
import { describeStars } from "../../coach/milestone.js";
import { SHORTEST_MARK } from "../../coach/win-card.js";
import { type Course, levelsOf } from "../../course/course.js";
import { describeUnread, type Pack } from "../../course/pack.js";
import type { Progress } from "../../course/progress.js";
import { formatStars } from "../../play/score.js";
import type { Context, Reply } from "../command.js";
export function levelList(progress: Progress, course: Course): string[] {
  const rows = tabulate(
    levelsOf(course).map(({ name, map }) => {
      const { stars = 0, shortest, helped } = progress.best(map) ?? {};
      const marks = [shortest && `${SHORTEST_MARK} shortest`, helped && "helped"].filter(Boolean).join(", ");
      return [formatStars(stars), name, map.title ?? "", marks];
    }),
  );
  const lines = course.flatMap(({ title, levels }) => [
    title,
    ...rows.splice(0, levels.length).map((row) => `  ${row}`),
  ]);
  return [...lines, describeStars(progress, levelsOf(course))];
}

/** Shows a pack as the picker shows a world, with `next` leading into it. */
export function showPack({ courses, progress, fullScreen }: Context, pack: Pack): Reply {
  courses.open(pack);
  progress.refresh();
  const faults = describeUnread(pack).map((text) => say("warning", text));
  const start = fullScreen ? "Have fun!" : "Type next to play.";
  return {
    session: { mode: "lobby" },
    page: fullScreen ? undefined : levelList(progress, [pack]),
    messages: [say("good", `${start} When you are done, type handin and your name.`), ...faults],
  };
}
