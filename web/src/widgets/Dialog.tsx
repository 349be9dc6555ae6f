import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../words/common";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons for its foot. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent, dialog: HTMLElement): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={() => {
        if (dialog.current) onClose();
      }}
      onMouseDown={(event) => {
        if (isOnBackdrop(event, event.currentTarget)) onClose();
      }}
    >
      <div class="dialog-body stack">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <Button kind="quiet" icon="close" label={common.close} onClick={onClose} />
        </div>
        {children}
        {actions && <div class="dialog-actions row">{actions}</div>}
      </div>
    </dialog>
  );
}
