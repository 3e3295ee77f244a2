import { type KeyboardEvent, useEffect, useState } from "react";
import { formatProgram } from "../../language/print.js";
import { moved, redoWriting, undoWriting } from "../../workbench/writing.js";
import { useDesk } from "../desk.js";
import { Button, IconButton } from "../parts/button.js";
import { EDITORS, type Settings } from "../settings.js";
import type { EditorProps } from "./editor-props.js";
import { TextEditor } from "./text-editor.js";

/** Blockly is most of the page's code, so it is started only when it is needed. `Suspense` would add a wait of its own. */
function BlocksOnDemand(props: EditorProps) {
  const [loaded, setLoaded] = useState<typeof import("./blocks-editor.js")>();
  useEffect(() => void import("./blocks-editor.js").then(setLoaded), []);
  return loaded && <loaded.BlocksEditor {...props} />;
}

function Tabs({ onChoose }: { onChoose(editor: Settings["editor"]): void }) {
  const { editor } = useDesk().settings;
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const other = EDITORS[1 - EDITORS.indexOf(editor)];
    onChoose(other);
    document.getElementById(`tab-${other}`)?.focus();
  }
  return (
    <div role="tablist" aria-label="How to write">
      {EDITORS.map((each) => (
        <button
          key={each}
          type="button"
          role="tab"
          id={`tab-${each}`}
          aria-selected={each === editor}
          aria-controls="editor"
          onClick={() => onChoose(each)}
          onKeyDown={onKeyDown}
        >
          {each}
        </button>
      ))}
    </div>
  );
}

/** The two ways to write, as tabs over one program. */
export function Editors({
  onReplace,
  onRun,
  ...props
}: EditorProps & { onReplace(text: string): void; onRun(): void }) {
  const { bench, change } = props;
  const desk = useDesk();
  const { editor } = desk.settings;
  const { earlier, later, text } = bench.writing;
  const best = desk.progress.best(bench.trial.game.map)?.program;
  const isBestInView = !bench.problem && best === formatProgram(bench.trial.program);
  function choose(chosen: Settings["editor"]): void {
    // Blocks have no cursor, so there the ghost ball shows where the whole program ends.
    change((writing) => moved(writing, () => writing.text.length));
    desk.choose({ editor: chosen });
  }
  /** These come before the text box's and Blockly's own, so that there is one history for both. */
  function onKeyDown(event: KeyboardEvent): void {
    const key =
      (event.ctrlKey || event.metaKey) && !(event.target instanceof HTMLInputElement) && event.key.toLowerCase();
    if (key === "enter") onRun();
    else if (key === "z" || key === "y") change(key === "y" || event.shiftKey ? redoWriting : undoWriting);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <div className="editors" onKeyDownCapture={onKeyDown}>
      <div className="editor-bar">
        <Tabs onChoose={choose} />
        {best && !isBestInView && (
          <Button className="small" onClick={() => onReplace(best)}>
            My best
          </Button>
        )}
        <IconButton icon="undo" label="Undo" aria-disabled={!earlier} onClick={() => change(undoWriting)} />
        <IconButton icon="redo" label="Redo" aria-disabled={!later} onClick={() => change(redoWriting)} />
        <Button className="small" aria-disabled={!text} onClick={() => onReplace("")}>
          Clear
        </Button>
      </div>
      <div id="editor" role="tabpanel" aria-labelledby={`tab-${editor}`}>
        {editor === "Text" ? <TextEditor {...props} /> : <BlocksOnDemand {...props} />}
      </div>
    </div>
  );
}
