import type { LucideIcon } from "lucide-preact";
import { type ComponentChildren, toChildArray } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useMeaning } from "./taps";
import { tell } from "./toast";

interface Props {
  onClick?: () => unknown;
  look?: "main" | "quiet" | "danger" | undefined;
  icon?: LucideIcon | undefined;
  /** The name of a button that shows only an icon. */
  label?: string | undefined;
  /** Why the button is off. It stays focusable, and says so when pressed. */
  off?: string | false | null | undefined;
  pressed?: boolean;
  submits?: boolean;
  /** Names the move that the button makes. */
  move?: string;
  /** What it acts on, where its words do not say. */
  about?: unknown;
  /** Each of several quick taps counts. */
  repeats?: boolean;
  /** Its last tap is still on its way. */
  busy?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, look, icon: Icon, label, off, children, ...rest }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const words = toChildArray(children).filter((child) => typeof child !== "object");
  useMeaning(button, JSON.stringify([rest.move, rest.about, label, words]));
  const icon = useMemo(() => Icon && <Icon size={20} aria-hidden="true" />, [Icon]);
  function press(event: MouseEvent): void {
    if (off) {
      event.preventDefault();
      tell(off);
    } else onClick?.();
  }
  return (
    <button
      ref={button}
      type={rest.submits ? "submit" : "button"}
      class={`button ${look ?? ""} ${children === undefined ? "icon" : ""}`}
      aria-label={label}
      aria-disabled={off ? true : undefined}
      aria-pressed={rest.pressed}
      title={off || label}
      data-move={rest.move}
      data-repeats={rest.repeats}
      data-busy={rest.busy || undefined}
      onClick={press}
    >
      {icon}
      {children}
    </button>
  );
}
