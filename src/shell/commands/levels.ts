import { say } from "../../coach/message.js";
import { levelAt } from "../../course/course.js";
import type { Command } from "../command.js";
import { mapBehind } from "../session.js";
import { generated } from "./generate.js";
import { levelList } from "./pack.js";
import { begin } from "./play.js";

export const levels: Command = {
  name: "levels",
  summary: "show the levels and your stars",
  run({ session, progress, courses, fullScreen }) {
    progress.refresh();
    const inView = courses.placeOf(mapBehind(session)?.loaded.map)?.course ?? (courses.chosen && [courses.chosen]);
    if (!fullScreen) return { page: levelList(progress, inView ?? courses.campaign()) };
    const front = session.mode === "lobby" ? session.behind : session;
    return { session: { mode: "lobby", behind: front?.mode === "box" ? front : mapBehind(front) } };
  },
};

export const next: Command = {
  name: "next",
  summary: "play the next level",
  run(context) {
    const { session, progress, courses } = context;
    const table = mapBehind(session);
    if (table?.mode === "over" && table.loaded.sequel)
      return begin(context, { loaded: generated(table.loaded.sequel) });
    progress.refresh();
    const place = courses.after(progress, table?.loaded.map);
    if (place) return begin(context, { loaded: levelAt(place) });
    const onward = courses.chosen ? "Type handin and your name to hand it in." : "Type generate for a new map.";
    return { messages: [say("good", `Every level has three stars. Well done! ${onward}`)] };
  },
};
