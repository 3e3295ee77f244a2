import { type ReactNode, useLayoutEffect, useRef } from "react";
import { IconButton } from "../parts/button.js";

interface DialogProps {
  readonly heading: string;
  readonly className?: string;
  /** What is shown above the heading. */
  readonly crown?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** The browser's own dialog, which keeps the focus inside, closes on Esc, and gives the focus back. */
export function Dialog({ heading, className, crown, children, onClose }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={className}
      aria-labelledby="dialog-heading"
      aria-describedby="dialog-summary"
      onClose={onClose}
    >
      <IconButton icon="close" label="Close" onClick={onClose} />
      {crown}
      <h2 id="dialog-heading">{heading}</h2>
      {children}
    </dialog>
  );
}
