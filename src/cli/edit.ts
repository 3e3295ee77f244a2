import { openEditor } from "../shell/commands/edit.js";
import { newDraft } from "../shell/editor/draft.js";
import { openForEditing } from "../store/edited-file.js";
import { lobby, type ViewOptions } from "./lobby.js";
import type { LegendOption } from "./map-argument.js";
import type { ExitCode } from "./output.js";

export function edit(name: string, options: ViewOptions & LegendOption): Promise<ExitCode> {
  return lobby(options, (context) =>
    options.legend !== undefined && context.fullScreen
      ? { session: { draft: newDraft(openForEditing(name, context.folder, options.legend)) } }
      : openEditor(context, name),
  );
}
