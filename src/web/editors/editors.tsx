import { type KeyboardEvent, lazy, Suspense } from "react";
import { formatProgram } from "../../language/print.js";
import { moved, redoWriting, replaced, undoWriting } from "../../workbench/writing.js";
import { useDesk } from "../desk.js";
import { Button, IconButton } from "../parts/icons.js";
import type { Settings } from "../settings.js";
import { EDITORS } from "../settings.js";
import type { EditorProps } from "./editor-props.js";
import { TextEditor } from "./text-editor.js";

/** Blockly is most of the page's code, and is started only when it is first needed. */
const BlocksEditor = lazy(async () => ({ default: (await import("./blocks-editor.js")).BlocksEditor }));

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
export function Editors(props: EditorProps) {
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
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    props.onRun();
  }
  return (
    <div className="editors" onKeyDownCapture={onKeyDown}>
      <div className="editor-bar">
        <Tabs onChoose={choose} />
        {best && !isBestInView && (
          <Button className="small" onClick={() => change((writing) => replaced(writing, best))}>
            My best
          </Button>
        )}
        <IconButton icon="undo" label="Undo" aria-disabled={!earlier} onClick={() => change(undoWriting)} />
        <IconButton icon="redo" label="Redo" aria-disabled={!later} onClick={() => change(redoWriting)} />
        <IconButton
          icon="clear"
          label="Clear"
          aria-disabled={!text}
          onClick={() => change((writing) => replaced(writing, ""))}
        />
      </div>
      <div id="editor" role="tabpanel" aria-labelledby={`tab-${editor}`}>
        {editor === "Text" ? (
          <TextEditor {...props} />
        ) : (
          <Suspense>
            <BlocksEditor {...props} />
          </Suspense>
        )}
      </div>
    </div>
  );
}
