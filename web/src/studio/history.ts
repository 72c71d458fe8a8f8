import { batch, signal } from "@preact/signals";
import { edited, ownerOf } from "./edits";
import type { Data, Path } from "./paths";

const MOST_UNDOS = 200;

/** The edition on the other side of a change, and what that change was about. */
interface Step {
  data: Data;
  what: string;
}

/** An edition, with the changes that can be undone and made again. */
export class History {
  readonly data;
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** The field that is being typed in, and the edition before that began. */
  typing: { path: Path; from: Data } | null = null;

  constructor(data: Data) {
    this.data = signal(data);
  }

  set(path: Path, value: unknown, label = ""): void {
    const data = this.data.peek();
    const what = [ownerOf(data, path), label].filter(Boolean).join(": ");
    this.replace(edited(data, path, value), what);
  }

  /** All that is typed until the field is left is one step. */
  type(path: Path, value: unknown, label: string): void {
    const from = this.data.peek();
    if (this.typing?.path.join("/") === path.join("/")) {
      this.data.value = edited(this.typing.from, path, value);
    } else {
      this.set(path, value, label);
      this.typing = { path, from };
    }
  }

  replace(next: Data, what: string): void {
    this.typing = null;
    batch(() => {
      this.past.value = [...this.past.peek(), { data: this.data.peek(), what }].slice(-MOST_UNDOS);
      this.future.value = [];
      this.data.value = next;
    });
  }

  /** Gives what the change was about. */
  undo(): string | undefined {
    return this.step(this.past, this.future);
  }

  redo(): string | undefined {
    return this.step(this.future, this.past);
  }

  /** Puts a change from elsewhere into every step, so that no undo takes it away. */
  protected rewrite(changed: (data: Data) => Data): void {
    this.typing = null;
    batch(() => {
      for (const steps of [this.past, this.future])
        steps.value = steps.peek().map((step) => ({ ...step, data: changed(step.data) }));
      this.data.value = changed(this.data.peek());
    });
  }

  private step(from: History["past"], to: History["past"]): string | undefined {
    const other = from.peek().at(-1);
    if (!other) return;
    this.typing = null;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { data: this.data.peek(), what: other.what }];
      this.data.value = other.data;
    });
    return other.what;
  }
}
