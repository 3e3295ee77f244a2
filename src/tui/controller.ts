import { type Cue, type Reply, type Services, say } from "../shell/command.js";
import { complete } from "../shell/completion.js";
import { describeBound } from "../shell/describe.js";
import { mapBehind } from "../shell/session.js";
import type { Shell } from "../shell/shell.js";
import type { Watch } from "../solver/search.js";
import { Backlog } from "./backlog.js";
import { logged, logWindow } from "./log.js";
import { typingOf } from "./paste.js";
import { playAnimation } from "./player.js";
import { accepted, completed, EMPTY_PROMPT, edit, insert, isShortcut, textOf } from "./prompt.js";
import { layoutFor, screenOf } from "./screens/index.js";
import type { Controls } from "./screens/screen.js";
import type { Input } from "./terminal/keys.js";
import type { Size } from "./terminal/terminal.js";
import type { View } from "./view.js";

const BUSY_TICK_MS = 150;

function cancels(input: Input): boolean {
  return input.type === "key" && (input.name === "escape" || input.name === "ctrl-c");
}

/** Turns inputs into views. Inputs are taken strictly in order, so typing ahead of a slow command is safe. */
export class Controller {
  view: View;
  readonly services: Services;
  readonly finished: Promise<void>;
  private finish = () => {};
  private readonly listeners = new Set<() => void>();
  private readonly waiting = new Backlog();
  private isPaused = false;
  private isDrawDue = false;
  /** While a command runs or its animation plays: the way to cut that short. */
  private running?: { readonly phase: "command" | "animation"; readonly abort: AbortController };

  private readonly controls: Controls = {
    submit: (line) => this.run((watch) => this.shell.execute(line, watch)),
    perform: (step) => this.run((watch) => this.shell.perform(step, watch)),
    update: (changes) => this.update(changes),
  };

  constructor(
    private readonly shell: Shell,
    size: Size,
    opening: Reply,
    private readonly playSound?: (cue: Cue) => void,
  ) {
    this.services = shell.services;
    this.finished = new Promise((resolve) => (this.finish = resolve));
    this.view = {
      size,
      session: shell.session,
      prompt: EMPTY_PROMPT,
      log: logged({ messages: [], fresh: 0 }, opening.messages ?? []),
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  resize(size: Size): void {
    this.update({ size });
  }

  receive(input: Input): void {
    if (this.waiting.isLong && cancels(input)) {
      this.waiting.clear();
      this.update({
        log: logged(this.view.log, [say("warning", "Stopped. The rest of what was pasted is left out.")]),
      });
      return;
    }
    if (this.running && cancels(input) && (this.view.busy || this.view.frame)) {
      this.running.abort.abort();
      return;
    }
    // Only a press is meant to skip an animation; the pointer just passing by, or a button let go, is not.
    if (this.running?.phase === "animation" && input.type === "mouse" && input.action !== "press") return;
    if (this.running?.phase === "animation") this.running.abort.abort();
    for (const each of input.type === "paste" ? typingOf(input.text) : [input]) this.waiting.add(each);
    this.drain();
  }

  /** However many changes come together, the screen is drawn once. */
  private update(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    setImmediate(() => {
      this.isDrawDue = false;
      for (const listener of this.listeners) listener();
    });
  }

  private drain(): void {
    for (let input = this.waiting.next; input && !this.isPaused; input = this.waiting.next) {
      // Text may be typed during a long search; anything else waits for the search to end.
      if (this.running && !(this.view.busy && input.type === "text")) return;
      if (this.waiting.isSliceOver()) this.pause();
      else {
        this.waiting.dropNext();
        this.take(input);
      }
    }
  }

  private pause(): void {
    this.isPaused = true;
    setImmediate(() => {
      this.isPaused = false;
      this.drain();
    });
  }

  private take(input: Input): void {
    if (this.view.suggestions) this.update({ suggestions: undefined });
    const { view } = this;
    const isEmpty = textOf(view.prompt) === "";
    const isForScreen = isEmpty || input.type === "mouse" || (input.type === "key" && isShortcut(input.name));
    const props = { view, layout: layoutFor(view), services: this.services };
    if (!this.running && isForScreen && screenOf(view).handle?.(input, props, this.controls)) return;
    if (input.type === "text") this.update({ prompt: insert(view.prompt, input.text) });
    if (input.type !== "key") return;

    const { name } = input;
    if (name === "enter") this.send();
    else if (name === "tab") this.completeWord();
    else if (name === "pageup" || name === "pagedown") this.scrollLog(name === "pageup" ? -1 : 1);
    else if (isEmpty && (name === "ctrl-c" || name === "ctrl-d")) this.leave();
    else this.update({ prompt: edit(view.prompt, name) });
  }

  /** The editor has to be left by its own door, where it asks about unsaved work. */
  private leave(): void {
    if (mapBehind(this.view.session)?.editor) this.controls.submit("quit");
    else this.finish();
  }

  private send(): void {
    const { prompt, log } = this.view;
    const line = textOf(prompt);
    this.update({ prompt: accepted(prompt) });
    if (!line.trim()) return;
    this.update({ log: logged(log, [say("quiet", `› ${line}`)]) });
    this.controls.submit(line);
  }

  private completeWord(): void {
    const { prompt, session } = this.view;
    const completion = complete(this.services, session, prompt.before);
    const { candidates } = completion;
    this.update({ prompt: completed(prompt, completion), suggestions: candidates.length > 1 ? candidates : undefined });
  }

  private scrollLog(pages: number): void {
    const layout = layoutFor(this.view);
    const { log } = this.view;
    this.update({ log: { ...log, top: logWindow(log, layout).top + pages * layout.logRows } });
  }

  private async run(command: (watch: Watch) => Promise<Reply>): Promise<void> {
    const reply = await this.awaitCommand(command);
    if (reply.exit) return this.finish();
    if (reply.cue && screenOf(this.view).hasSound && !this.services.preferences.muted) this.playSound?.(reply.cue);
    if (reply.animation && !this.waiting.next) {
      const abort = new AbortController();
      this.running = { phase: "animation", abort };
      await playAnimation(
        reply.animation,
        (frame) => this.update({ frame, busy: undefined, page: undefined }),
        abort.signal,
      );
    }
    const { messages = [], page } = reply;
    const log = messages.length > 0 ? logged(this.view.log, messages) : this.view.log;
    const { session } = this.shell;
    const pickedLevel = session.mode === "lobby" ? this.view.pickedLevel : undefined;
    this.running = undefined;
    this.update({
      pickedLevel,
      session,
      log,
      page: page && { lines: page, top: 0 },
      frame: undefined,
      busy: undefined,
    });
    this.drain();
  }

  /** Runs a command, showing that it is at work once it has taken long enough to be noticed. */
  private awaitCommand(command: (watch: Watch) => Promise<Reply>): Promise<Reply> {
    const abort = new AbortController();
    this.running = { phase: "command", abort };
    const began = Date.now();
    const map = mapBehind(this.view.session)?.loaded.map;
    let news: string | undefined;
    const ticker = setInterval(() => {
      this.update({ busy: { milliseconds: Date.now() - began, news } });
      // An Esc that came before there was anything to see was meant for this command too.
      const early = this.waiting.pull(cancels);
      if (early) this.receive(early);
      this.drain();
    }, BUSY_TICK_MS);
    const watch: Watch = {
      signal: abort.signal,
      onProgress: (finding) => (news = map && describeBound(map, finding)),
    };
    return command(watch).finally(() => clearInterval(ticker));
  }
}
