import { type KeyboardEvent, useLayoutEffect, useRef } from "react";
import { phrasesOn } from "../../coach/phrases.js";
import { isMidWord } from "../../coach/remedy.js";
import { isOpen } from "../../grid/map.js";
import type { Marked } from "../../picture/code.js";
import { Code } from "../../picture/code.js";
import { placeOfProblem } from "../../workbench/bench.js";
import { spliced } from "../../workbench/motions.js";
import { matchingBrackets } from "../../workbench/tokens.js";
import { wordsOn } from "../../workbench/words.js";
import type { Writing } from "../../workbench/writing.js";
import { editedTo, moved, redoWriting, replaced, tidied, undoWriting, withNewLine } from "../../workbench/writing.js";
import { Button } from "../parts/icons.js";
import type { EditorProps } from "./editor-props.js";

function marksOn({ bench, listing }: EditorProps): Marked[] {
  const { writing, problem } = bench;
  if (listing) {
    const { command, action } = listing;
    return [command && { ...command, name: "within" }, action && { ...action, name: "running" }].flatMap(
      (mark) => mark ?? [],
    );
  }
  const brackets = matchingBrackets(writing).map((start) => ({ start, end: start + 1, name: "paired" }));
  if (!problem || isMidWord(bench)) return brackets;
  const { start, end } = placeOfProblem(writing.text, problem);
  // A mistake at the very end is marked on the space that follows the text.
  return [...brackets, { start, end: Math.max(end, start + 1), name: "slip" }];
}

/** What a word's button writes, with `|` for where it leaves the cursor. */
const SNIPPETS: Partial<Record<string, string>> = {
  "Cond<": "Cond<p><|>",
  "Loop<": "Loop<2><|>",
  "Until<": "Until<t><|>",
  "If<": "If<p><|>",
  "Else<": "Else<|>",
};

function withWord(writing: Writing, word: string): Writing {
  const [before, after = ""] = (SNIPPETS[word] ?? word).split("|");
  const gap = /[^\s<{]$/.test(writing.text.slice(0, writing.cursor)) ? " " : "";
  const { text } = spliced(writing, writing.cursor, gap + before + after);
  return replaced(writing, text, writing.cursor + gap.length + before.length);
}

/** A plain text box, which every keyboard and screen reader knows, over a coloured copy of its text. */
export function TextEditor(props: EditorProps) {
  const { bench, change } = props;
  const { text, cursor } = bench.writing;
  const { map } = bench.trial.game;
  const box = useRef<HTMLTextAreaElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a browser moves the cursor to the end of a text that is set
  useLayoutEffect(() => {
    const element = box.current;
    if (element && element.selectionEnd !== cursor) element.setSelectionRange(cursor, cursor);
  }, [text, cursor]);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, ctrlKey, metaKey, shiftKey, currentTarget, nativeEvent } = event;
    const shortcut = ctrlKey || metaKey ? key.toLowerCase() : "";
    const isPlainEnter =
      key === "Enter" && !nativeEvent.isComposing && currentTarget.selectionStart === currentTarget.selectionEnd;
    if (shortcut === "z" || shortcut === "y") change(shortcut === "y" || shiftKey ? redoWriting : undoWriting);
    else if (isPlainEnter) change((writing) => withNewLine({ ...writing, cursor: currentTarget.selectionEnd }));
    else return;
    event.preventDefault();
  }

  const taught = phrasesOn(map)
    .map(([example]) => example)
    .join(" ");
  const words = wordsOn(map).filter((word) => isOpen(map) || taught.includes(word));
  return (
    <div className="text-editor">
      <div className="sheet">
        <pre aria-hidden="true">
          <Code text={`${text} `} marks={marksOn(props)} />
        </pre>
        <textarea
          ref={box}
          aria-label="Program"
          aria-invalid={bench.problem !== undefined}
          aria-describedby="status"
          placeholder="Type here"
          value={text}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          onKeyDown={onKeyDown}
          onChange={({ target }) =>
            change((writing) => editedTo(writing, { text: tidied(target.value), cursor: target.selectionEnd }))
          }
          onSelect={({ currentTarget: { selectionEnd } }) =>
            change((writing) => (writing.cursor === selectionEnd ? writing : moved(writing, () => selectionEnd)))
          }
        />
      </div>
      <div className="words">
        {words.map((word) => (
          // The text box keeps the focus, so that typing can go on.
          <Button
            key={word}
            className="small"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => change((writing) => withWord(writing, word))}
          >
            <Code text={word.replace("<", "")} />
          </Button>
        ))}
      </div>
    </div>
  );
}
