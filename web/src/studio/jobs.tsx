import { useEffect, useState } from "preact/hooks";
import { isCode } from "../api/errors";
import { call } from "../api/http";
import { sleep } from "../api/retries";
import type { Schemas } from "../api/types";
import { stored } from "../device/stored";
import { Button } from "../ui/Button";
import { t } from "../words/language";
import { errorText } from "../words/problems";
import { useDraft } from "./draft";
import { stampOf } from "./paths";

type JobState = Schemas["JobState"];
/** For a press, the printer's profile goes with it. */
export type PrintWish = Omit<Schemas["PrintWish"], "paper"> & {
  paper: Schemas["PrintWish"]["paper"] | "press";
};
type Wish = Schemas["JobWish"]["job"] | PrintWish;

/** `stamp` is that of the edition which it began with. */
interface Begun {
  id: string;
  stamp: number;
  wish: Wish;
  isSeen?: boolean;
}

const LOOK_MS = 300;

/** The last job of each kind for each draft, so that it is found again after a reload. */
const begun = stored<Record<string, Begun>>("jobs", {});

export function fileAddress(job: JobState, name: string): string {
  return `/app/studio/jobs/${job.id}/${encodeURIComponent(name)}`;
}

/** A long job on the server. `result` is there only while the edition is as it was. */
export function useJob(kind: Wish["kind"], onDone?: (job: JobState, begun: Begun) => void) {
  const draft = useDraft();
  const key = `${draft.id}/${kind}`;
  const job = begun.value[key];
  const [state, setState] = useState<{ progress?: number; done?: JobState; error?: unknown }>({});

  function note(next: Begun | null): void {
    const { [key]: _old, ...others } = begun.peek();
    begun.value = next ? { ...others, [key]: next } : others;
  }

  async function follow(mine: Begun, isWanted: () => boolean): Promise<void> {
    try {
      const now = await call<JobState>("GET", `/app/studio/jobs/${mine.id}`);
      if (!isWanted()) return;
      setState(now.done ? { done: now } : { progress: now.progress });
      if (now.done && !mine.isSeen) onDone?.(now, mine);
      if (now.done) return note({ ...mine, isSeen: true });
    } catch (error) {
      if (!isWanted()) return;
      if (!isCode(error, "offline", "store_unavailable")) {
        setState(mine.isSeen ? {} : { error });
        return note(null);
      }
    }
    await sleep(LOOK_MS);
    if (isWanted()) await follow(mine, isWanted);
  }

  useEffect(() => {
    let isWanted = true;
    if (job) void follow(job, () => isWanted);
    return () => {
      isWanted = false;
    };
  }, [job?.id]);

  async function run(wish: Wish, profile?: File): Promise<void> {
    if (state.progress !== undefined) return;
    note(null);
    setState({ progress: 0 });
    try {
      const stamp = stampOf(await draft.ready());
      const boxes = wish.kind === "print" && wish.boxes ? `&boxes=${wish.boxes}` : "";
      const { id } = await (profile
        ? draft.ask<JobState>("POST", `/press?language=${wish.language}${boxes}`, profile)
        : draft.ask<JobState>("POST", "/jobs", { job: wish }));
      note({ id, stamp, wish });
    } catch (error) {
      setState({ error });
    }
  }

  function cancel(): void {
    if (!job) return;
    void call("DELETE", `/app/studio/jobs/${job.id}`).catch(() => {});
    note(null);
    setState({});
  }

  const stamp = stampOf(draft.data.value);
  // A failure is about the edition as it was.
  useEffect(() => setState((now) => (now.error ? {} : now)), [stamp]);
  const isCurrent = job?.stamp === stamp;
  const isStale = !!state.done && !isCurrent && kind !== "tune";
  const notes = isStale ? [] : (state.done?.notes ?? []);
  const status = (
    <div role="status" class="job">
      {state.progress !== undefined && (
        <div class="row">
          <progress class="grow" value={state.progress} aria-label={t("Progress", "Framdrift")} />
          {kind !== "checklist" && <Button onClick={cancel}>{t("Cancel", "Avbryt")}</Button>}
        </div>
      )}
      {state.error !== undefined && <p class="aside failure">{errorText(state.error)}</p>}
      {isStale && kind !== "export" && kind !== "checklist" && (
        <p class="aside stale">
          {t(
            "The edition has changed since last time, so this must be made again.",
            "Utgaven er endret siden sist, så dette må lages på nytt.",
          )}
        </p>
      )}
      {notes.length > 0 && (
        <ul class="aside notes">
          {notes.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
  return {
    run,
    status,
    isCurrent,
    isRunning: state.progress !== undefined,
    hasFailed: state.error !== undefined,
    wish: job?.wish,
    result: isStale ? undefined : state.done,
  };
}
