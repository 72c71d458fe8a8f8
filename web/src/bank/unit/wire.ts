import { signal } from "@preact/signals";
import { isCode } from "../../api/errors";
import { requestId, sleep } from "../../api/retries";
import type { Schemas } from "../../api/types";
import type { Session } from "../../table/session";
import { tell } from "../../ui/toast";
import { errorText } from "../../words/problems";
import { buzz } from "./buzzer";

export type Input = Schemas["UseUnit"]["inputs"][number];
type State = Schemas["BankState"];

const MOST_AT_ONCE = 200;
const LONGEST_WAIT_MS = 3_600_000;
const RETRY_MS = 500;

/**
 * Carries the keys to the unit, whose logic is at the table. They go in order, each with the time
 * since the last, and a batch is sent until it arrives, so a slow link loses and changes nothing.
 */
export class Wire {
  readonly answer = signal<State | null>(null);
  readonly isSending = signal(false);
  /** Resolves when every input so far has arrived. */
  sent = Promise.resolve();
  private waiting: Input[] = [];
  private clock = Math.round(performance.now());
  private timer = 0;

  constructor(private readonly session: Session) {}

  send(...inputs: Input[]): void {
    clearTimeout(this.timer);
    const now = Math.round(performance.now());
    this.waiting.push(
      { input: "wait", seconds: Math.min(now - this.clock, LONGEST_WAIT_MS) / 1000 },
      ...inputs,
    );
    this.clock = now;
    if (!this.isSending.peek()) this.sent = this.flush();
  }

  /** Tells the unit that time has passed, when its display is due to change by itself. */
  wakeIn(seconds: number | null): void {
    clearTimeout(this.timer);
    if (seconds === null) return;
    this.timer = window.setTimeout(
      () => this.send(),
      this.clock + seconds * 1000 + 5 - performance.now(),
    );
  }

  private async flush(): Promise<void> {
    this.isSending.value = true;
    while (this.waiting.length) {
      const state = await this.deliver(this.waiting.splice(0, MOST_AT_ONCE));
      if (!state) continue;
      this.answer.value = state;
      buzz(state.bank.unit);
      if (!this.waiting.length) this.wakeIn(state.bank.unit.changes_in);
    }
    this.isSending.value = false;
  }

  private async deliver(inputs: Input[]): Promise<State | null> {
    const fields = {
      request_id: requestId(),
      version: this.session.version,
      action: { type: "unit" as const, inputs },
    };
    while (true) {
      try {
        return await this.session.sender.ask("host", "use_bank", fields);
      } catch (error) {
        if (!isCode(error, "not_sent", "store_unavailable", "too_many_requests")) {
          if (inputs.some(({ input }) => input !== "wait")) tell(errorText(error));
          return null;
        }
        await sleep(RETRY_MS);
      }
    }
  }
}
