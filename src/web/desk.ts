import { createContext, useContext, useSyncExternalStore } from "react";
import { evaluate } from "../coach/evaluation.js";
import { type Message, say } from "../coach/message.js";
import type { WinCard } from "../coach/win-card.js";
import { type Course, Courses } from "../course/course.js";
import { Notebook } from "../course/notebook.js";
import { Notices } from "../course/notices.js";
import { Programs } from "../course/programs.js";
import { Progress } from "../course/progress.js";
import { Guide } from "../solver/guide.js";
import type { Trial } from "../workbench/trial.js";
import { OwnMaps } from "./own-maps.js";
import { searchOnWorker } from "./search.js";
import { type Settings, settingsIn } from "./settings.js";
import { browserRecords, STORAGE_PREFIX } from "./storage.js";

/** All that outlasts a screen: the puzzles, the player's work, and the solver. It tells React when any of that changes. */
export class Desk {
  private readonly notices = new Notices();
  private readonly settingsStore = browserRecords("settings");
  private readonly listeners = new Set<() => void>();
  private edition = 0;

  readonly search = searchOnWorker;
  readonly guide = new Guide(this.search);
  readonly progress = new Progress(browserRecords("progress"), this.notices);
  readonly notebook = new Notebook(new Programs(browserRecords("programs"), this.notices));
  readonly ownMaps = new OwnMaps(browserRecords("maps"));
  readonly courses: Courses;
  settings: Settings;
  /** What the player has been told above the screen, and has not yet closed. */
  news: readonly Message[] = [];

  constructor(readonly course: Course) {
    this.courses = new Courses(() => course);
    const stored = this.settingsStore.read("page", settingsIn);
    this.settings = stored.kind === "read" ? stored.value : settingsIn({});
    this.progress.refresh();
    // Writing at once shows whether storage works, before the player has any work to lose.
    const failure = stored.kind !== "kept" && this.settingsStore.write("page", this.settings);
    if (failure)
      this.notices.add(
        "unwritable",
        `Your work cannot be saved ${failure}. You can play on, and Hand in saves it as a file.`,
      );
    this.changed();
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(STORAGE_PREFIX)) return;
      this.progress.refresh();
      this.notebook.refresh();
      this.changed();
    });
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly snapshot = () => this.edition;

  changed(): void {
    this.news = [...this.news, ...this.notices.take().map((text) => say("error", text))];
    this.edition++;
    for (const listener of this.listeners) listener();
  }

  /** Puts these in the place of what was told before. */
  tell(...news: Message[]): void {
    this.news = news;
    this.changed();
  }

  choose(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (this.settingsStore.read("page", settingsIn).kind !== "kept") this.settingsStore.write("page", this.settings);
    this.changed();
  }

  /** Scores a win, and keeps it. */
  async judge({ game, program }: Trial): Promise<WinCard> {
    const { guide, progress, courses } = this;
    const card = await evaluate(
      { guide, progress, courses, watch: {} },
      "level",
      game,
      game.rules.isOpen ? program : undefined,
    );
    this.changed();
    return card;
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);

/** The desk, for a component that is drawn again whenever it changes. */
export function useDesk(): Desk {
  const desk = useContext(DeskContext) as Desk;
  useSyncExternalStore(desk.subscribe, desk.snapshot);
  return desk;
}
