import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { tell } from "./toast";

interface Props {
  onClick?: () => unknown;
  look?: "main" | "quiet" | "danger" | undefined;
  icon?: LucideIcon | undefined;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** Why the button is off. It stays focusable, and says so when pressed. */
  off?: string | false | null | undefined;
  pressed?: boolean;
  submits?: boolean;
  /** Names the move that the button makes. */
  move?: string;
  children?: ComponentChildren;
}

const DOUBLE_TAP_MS = 400;
let movedAt = 0;

export function Button({ onClick, look, icon: Icon, label, off, ...rest }: Props) {
  function press(event: MouseEvent): void {
    if (off) {
      event.preventDefault();
      tell(off);
      return;
    }
    // The second half of a double tap would land on the next question's button.
    if (rest.move && event.detail > 1 && event.timeStamp - movedAt < DOUBLE_TAP_MS) return;
    if (rest.move) movedAt = event.timeStamp;
    onClick?.();
  }
  return (
    <button
      type={rest.submits ? "submit" : "button"}
      class={`button ${look ?? ""} ${rest.children === undefined ? "icon" : ""}`}
      aria-label={label}
      aria-disabled={off ? true : undefined}
      aria-pressed={rest.pressed}
      title={off || label}
      data-move={rest.move}
      onClick={press}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      {rest.children}
    </button>
  );
}
