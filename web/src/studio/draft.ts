import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ApiError, isCode } from "../api/errors";
import { call } from "../api/http";
import type { Schemas } from "../api/types";
import { knownEditions, noteEdition } from "../device/editions";
import { stored } from "../device/stored";
import { tell } from "../ui/toast";
import { Kit } from "../words/kit";
import { t } from "../words/language";
import { History } from "./history";
import { merged, type Winner } from "./merging";
import { type Data, isSame, type Path, valueAt } from "./paths";

export type Problem = Schemas["ProblemView"];
type Opened = Schemas["OpenDraft"];

const SAVE_AFTER_MS = 350;
const RETRY_MS = 2000;
const MOST_SENT = 4;

/** By draft: what the server does not have yet, and what it had. `sent` may or may not be there. */
const unsaved = stored<Record<string, { saved: Data; sent: Data[]; data: Data }>>("unsaved", {});

/** An edition being edited, and the saving that follows every change. */
export class Draft extends History {
  readonly pictures = signal<Record<string, string>>({});
  readonly problems = signal<Problem[]>([]);
  readonly isSaved = signal(true);
  readonly failure = signal<unknown>(null);
  /** The same thing has been changed here and elsewhere, and the maker must choose. */
  readonly clash = signal<{ opened: Opened; base: Data; places: Path[] } | null>(null);
  readonly kit = computed(() => new Kit({ ...this.data.value, pictures: this.pictures.value }));

  private revision = 0;
  private saved: Data;
  private sent: Data[];
  private saving: Promise<void> = Promise.resolve();
  private timer = 0;

  constructor(
    readonly id: string,
    opened: Opened,
  ) {
    const left = unsaved.peek()[id];
    super(left?.data ?? (opened.edition as Data));
    this.saved = left?.saved ?? this.data.peek();
    this.sent = left?.sent ?? [];
    this.takeIn(opened);
    this.data.subscribe(() => {
      this.keep();
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
  }

  get token(): string {
    return knownEditions.peek()[this.id]?.token ?? "";
  }

  ask<T>(method: string, path: string, body?: unknown): Promise<T> {
    return call<T>(method, `/app/studio/drafts/${this.id}${path}`, { token: this.token, body });
  }

  get(path: Path): unknown {
    return valueAt(this.data.value, path);
  }

  addPictures(pictures: Record<string, string>): void {
    this.pictures.value = { ...this.pictures.peek(), ...pictures };
  }

  /** What the studio remembers is no step to undo. */
  remember(notes: Data["studio"]): void {
    this.rewrite((data) => ({ ...data, studio: { ...data.studio, ...notes } }));
  }

  /** Takes a change that was worked out from `before`, and keeps what has been done since. */
  take(before: Data, after: unknown, what: string): void {
    const changed = after as Data;
    const studio = { ...before.studio, ...changed.studio };
    const whole = Object.keys(studio).length ? { ...changed, studio } : changed;
    this.replace(merged(before, this.data.peek(), whole).data, what);
  }

  /** Waits until the server has the draft as it stands, and throws if it cannot be used. */
  async ready(): Promise<Data> {
    await this.save();
    if (this.failure.peek()) throw this.failure.peek();
    if (this.clash.peek()) throw new ApiError("changed_elsewhere");
    const blocking = this.problems.peek().filter((problem) => problem.blocks);
    const first = blocking.slice(0, 1).map(({ place, message }) => ({
      nb: `${place.nb}: ${message.nb}`,
      en: `${place.en}: ${message.en}`,
    }));
    if (first.length) throw new ApiError("bad_input", "", first);
    return this.saved;
  }

  save(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(() => this.send());
    return this.saving;
  }

  /** Looks for changes from another device. */
  refresh(): void {
    this.saving = this.saving.then(() => this.fetch().catch(() => {}));
  }

  settle(winner: Winner): void {
    const { opened } = this.clash.peek() ?? {};
    this.clash.value = null;
    if (opened) this.takeIn(opened, winner);
    void this.save();
  }

  private async send(): Promise<void> {
    const data = this.data.peek();
    try {
      if (data !== this.saved && !this.clash.peek()) {
        // Each is sent against the same revision, so the first that came through is the one there.
        this.sent = [...new Set([...this.sent, data])].slice(0, MOST_SENT);
        this.keep();
        const change = { revision: this.revision, edition: data };
        this.noteSaved(data, await this.ask<Schemas["Saved"]>("PUT", "", change));
        noteEdition(this.id, { token: this.token, changedAt: Date.now() });
      }
      this.failure.value = null;
    } catch (error) {
      const isBehind = isCode(error, "changed_elsewhere");
      const failure = isBehind ? await this.fetch().catch((other: unknown) => other) : error;
      if (!failure) return this.send();
      this.failure.value = failure;
      if (isCode(failure, "offline", "store_unavailable"))
        this.timer = window.setTimeout(() => this.save(), RETRY_MS);
    }
    this.keep();
  }

  private async fetch(): Promise<void> {
    const opened = await this.ask<Opened>("GET", "");
    if (opened.revision !== this.revision) this.takeIn(opened);
  }

  private takeIn(opened: Opened, winner?: Winner): void {
    const theirs = opened.edition as Data;
    const base = this.sent.find((data) => isSame(data, theirs)) ?? this.saved;
    const { data, clashes } = merged(base, this.data.peek(), theirs, winner);
    this.addPictures(opened.pictures);
    if (clashes.length && !winner) {
      this.clash.value = { opened, base, places: clashes };
      return;
    }
    if (!isSame(base, theirs)) {
      this.rewrite((step) => merged(base, step, theirs).data);
      const what = t("The other device's version", "Versjonen fra den andre enheten");
      if (winner === "theirs") this.replace(data, what);
      tell(
        t("Changes from another device are taken in.", "Endringer fra en annen enhet er tatt inn."),
      );
    }
    this.noteSaved(isSame(this.data.peek(), theirs) ? this.data.peek() : theirs, opened);
    this.keep();
  }

  private noteSaved(data: Data, { revision, problems }: Schemas["Saved"]): void {
    [this.saved, this.sent, this.revision] = [data, [], revision];
    this.problems.value = problems;
    const squares = data.squares.length;
    noteEdition(this.id, { token: this.token, name: data.name, rules: data.rules, squares });
  }

  private keep(): void {
    const { saved, sent } = this;
    const data = this.data.peek();
    const { [this.id]: left, ...others } = unsaved.peek();
    this.isSaved.value = data === saved;
    if (data !== saved) unsaved.value = { ...others, [this.id]: { saved, sent, data } };
    else if (left) unsaved.value = others;
  }
}

export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  return useContext(DraftContext) as Draft;
}
