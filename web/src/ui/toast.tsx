import { signal } from "@preact/signals";
import { errorText } from "../words/problems";

const message = signal("");
let timer = 0;

export function tell(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(
    () => {
      message.value = "";
    },
    2500 + 45 * text.length,
  );
}

/** Runs the work, and tells the person if it fails. True if it succeeded. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    tell(errorText(error));
    return false;
  }
}

/** An open dialog has its own, since it hides the page's from view and from screen readers. */
export function Toast() {
  return (
    <div class="toast" role="alert">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
