import { attempt, refuse } from "../../base/problem.js";
import { quoted } from "../../base/text.js";
import { formatMap } from "../../games/index.js";
import { copyOf, type EditedFile, openForEditing, saveEdited } from "../../store/edited-file.js";
import { mapName } from "../../store/find-map.js";
import { readMapFile } from "../../store/map-file.js";
import { type Draft, hasUnsavedWork, mapOfDraft, newDraft } from "../editor/draft.js";
import { type Command, type Context, loadedIn, type Reply, type Session, say } from "../session.js";
import { completeMapName, show } from "./maps.js";
import { begin } from "./play.js";

function fileToEdit({ session, folder }: Context, typed: string): EditedFile {
  if (typed) return openForEditing(typed, folder);
  const { path, name, map, text = `${formatMap(map).join("\n")}\n` } = loadedIn(session);
  return path ? openForEditing(path, folder) : copyOf(name, text, folder);
}

export function openEditor(context: Context, typed: string, returnTo?: Session): Reply {
  if (!context.fullScreen)
    refuse("usage", "The editor needs a terminal's full screen. A map is plain text, so any editor will do.");
  const file = fileToEdit(context, typed);
  const opening = {
    file: "Editing",
    saved: "Editing",
    copy: "Editing a copy, to be saved as",
    new: "A new map, to be saved as",
  }[file.origin];
  return {
    session: { draft: newDraft(file, returnTo) },
    messages: [
      say("good", `${opening} ${quoted(file.path)}.`),
      say("plain", "Move with the arrows and type a tile's symbol, or paint with the mouse."),
    ],
  };
}

export const edit: Command = {
  name: "edit",
  takes: "[MAP]",
  summary: "draw a new rolling map, or change one",
  completes: completeMapName,
  run: (context, typed) => openEditor(context, typed, context.session),
};

/** The editor's steps are taken only while there is a draft. */
export function draftIn({ session }: Pick<Context, "session">): Draft {
  return session.draft as Draft;
}

export function revise(context: Context, change: (draft: Draft) => Draft): Reply {
  return { session: { ...context.session, draft: change({ ...draftIn(context), isLeaving: false }) } };
}

export function saveDraft(context: Context): Reply {
  const { file, grid } = draftIn(context);
  const { saved, aside } = saveEdited(file, grid);
  const lack = mapOfDraft(grid);
  const warnings = typeof lack === "string" ? [say("warning", `${lack} before it can be played.`)] : [];
  if (aside)
    warnings.push(
      say("warning", `The file had been changed by another program. That version is now ${quoted(aside)}.`),
    );
  return {
    ...revise(context, (draft) => ({ ...draft, file: saved })),
    messages: [say("good", `Saved ${quoted(saved.path)}.`), ...warnings],
  };
}

export function testPlay(context: Context): Reply {
  const draft = draftIn(context);
  const map = mapOfDraft(draft.grid);
  if (typeof map === "string") refuse("invalid-map", `${map} before it can be played.`);
  const { session } = begin({ draft, loaded: { name: mapName(draft.file.path), map } });
  return { session, messages: [say("good", "A test game. Esc or quit goes back to the editor.")] };
}

export const endTest: Command = {
  name: "quit",
  aliases: ["q", "exit", "edit"],
  summary: "go back to the editor",
  run: ({ session }) => ({ session: { draft: session.draft }, messages: [say("plain", "Back in the editor.")] }),
};

/** Leaves whatever is unsaved behind. A map that was saved is then loaded, unless a game is waiting. */
export function closeEditor(context: Context): Reply {
  const { file, returnTo } = draftIn(context);
  if (!returnTo) return { exit: true };
  const isGameWaiting = returnTo.game || (returnTo.box && !returnTo.box.ending);
  const loaded = file.origin === "saved" && !isGameWaiting ? attempt(() => readMapFile(file.path)) : undefined;
  return loaded?.ok ? show(loaded.value) : { session: returnTo, messages: [say("plain", "The editor is closed.")] };
}

export function leaveEditor(context: Context): Reply {
  return hasUnsavedWork(draftIn(context))
    ? revise(context, (draft) => ({ ...draft, isLeaving: true }))
    : closeEditor(context);
}

export function saveAndClose(context: Context): Reply {
  const { session = context.session, messages = [] } = saveDraft(context);
  const closed = closeEditor({ ...context, session });
  return { ...closed, messages: [...messages, ...(closed.messages ?? [])] };
}
