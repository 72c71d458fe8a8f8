import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { createPortal } from "preact/compat";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/language";
import { Button } from "./Button";
import { useShifts } from "./taps";
import { Toast } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** On a phone it keeps one height, so that nothing in it moves as it fills. */
  tall?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, tall, footer, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A stray tap outside closes only a dialog in which nothing can be lost.
  const [hasInput, setInput] = useState(false);
  const isPressedOutside = useRef(false);
  useShifts(element);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing hands the focus back to where it came from.
    return () => {
      if (dialog?.open) dialog.close();
    };
  }, []);
  const dialog = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself
    <dialog
      ref={element}
      class={`dialog sheet ${wide ? "wide" : ""} ${tall ? "tall" : ""}`}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onInput={() => setInput(true)}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => {
        const isOutside = isPressedOutside.current && event.target === element.current;
        if (isOutside && !hasInput && !footer) onClose();
      }}
    >
      <header class="row">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <Button look="quiet" icon={X} label={t("Close", "Lukk")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <footer class="stack">{footer}</footer>}
      <Toast />
    </dialog>
  );
  // A polyfilled dialog cannot rise above what it lies inside.
  return "HTMLDialogElement" in window ? dialog : createPortal(dialog, document.body);
}

interface ConfirmProps {
  name: string;
  warning: string;
  onConfirm: () => unknown;
  move?: string;
  look?: "main" | "danger";
}

/** A button for a step that cannot be taken back, which asks once more. */
export function ConfirmButton({ name, warning, onConfirm, move, look = "danger" }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button look={look} move={`ask-${move}`} onClick={() => setAsking(true)}>
        {name}
      </Button>
      {asking && (
        <Dialog title={t("Are you sure?", "Er du sikker?")} onClose={close}>
          <p>{warning}</p>
          <div class="row even">
            <Button onClick={close}>{t("Cancel", "Avbryt")}</Button>
            <Button
              look="danger"
              move={move ?? "confirm"}
              onClick={() => {
                close();
                onConfirm();
              }}
            >
              {name}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
