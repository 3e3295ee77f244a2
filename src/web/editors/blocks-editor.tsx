import { useLayoutEffect, useMemo, useRef } from "react";
import { once } from "../../base/once.js";
import { isOpen } from "../../grid/map.js";
import { Code } from "../../picture/code.js";
import { replaced } from "../../workbench/writing.js";
import { announce } from "../announcer.js";
import { blockIndexAt, blocksOf } from "../blocks/from-text.js";
import { Workshop } from "../blocks/workshop.js";
import { useDesk } from "../desk.js";
import { Button } from "../parts/button.js";
import { type EditorProps, troubleIn } from "./editor-props.js";

const workshop = once(() => new Workshop());

export function BlocksEditor({ bench, change, listing }: EditorProps) {
  const desk = useDesk();
  const { writing, trial } = bench;
  const { text } = writing;
  const { map } = trial.game;
  const host = useRef<HTMLDivElement>(null);
  const stacks = useMemo(() => blocksOf(text, isOpen(map)), [text, map]);
  const canShow = stacks !== "unreadable" && stacks !== "too-long";

  const onEdit = useRef(change);
  onEdit.current = change;
  useLayoutEffect(() => {
    if (!canShow || !host.current) return undefined;
    return workshop().open(host.current, map, (edited) => {
      onEdit.current((before) => replaced(before, edited));
      announce(`Your blocks: ${edited || "none"}.`);
    });
  }, [map, canShow]);
  useLayoutEffect(() => {
    if (canShow) workshop().show(text, stacks);
  }, [canShow, text, stacks]);
  const running = listing?.action?.start;
  const slip = listing ? undefined : troubleIn(bench)?.start;
  useLayoutEffect(() => {
    if (!canShow) return;
    workshop().mark("running", blockIndexAt(text, isOpen(map), running));
    workshop().mark("slip", blockIndexAt(text, isOpen(map), slip));
  }, [canShow, text, map, running, slip]);

  if (canShow) return <div key="blocks" className="blocks" ref={host} />;
  return (
    <div key="notice" className="no-blocks">
      <p>
        {stacks === "too-long"
          ? "Your text is too long to show as blocks."
          : "Your text has a mistake, so it cannot be blocks yet."}{" "}
        It is all still there.
      </p>
      <pre>
        <Code text={text.slice(0, 300)} />
      </pre>
      <Button onClick={() => desk.choose({ editor: "Text" })}>Go to my text</Button>
    </div>
  );
}
