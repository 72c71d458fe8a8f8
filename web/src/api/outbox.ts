import { type CommandName, withRequestId } from "./commands";
import { ApiError } from "./errors";
import { mayClear } from "./retries";

// Longer than a throw is held for claims.
const ANSWER_MS = 4000;
const UNSENT_MS = 5000;
const RETRY_MS = 400;

interface Waiting {
  /** What was asked, by which a second tap is known. */
  wish: string;
  text: string;
  askedAt: number;
  sendings: number;
  timer: number;
  reply: Promise<unknown>;
  resolve(reply: unknown): void;
  reject(error: ApiError): void;
}

/**
 * The commands that have no answer yet. One that could not be sent fails as `not_sent`. One that
 * has been sent may have been carried out, so it goes on each new socket until it is answered.
 */
export class Outbox {
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private write: ((text: string) => void) | null = null;

  constructor(private readonly onOverdue: () => void) {}

  add(token: string, name: CommandName, fields: object): Promise<unknown> {
    const wish = JSON.stringify([token, name, fields]);
    for (const other of this.waiting.values()) if (other.wish === wish) return other.reply;
    const id = ++this.lastId;
    const text = JSON.stringify({ id, token, name, fields: withRequestId(name, fields) });
    const timer = window.setTimeout(() => this.refuse(id, new ApiError("not_sent")), UNSENT_MS);
    const command = { wish, text, askedAt: Date.now(), sendings: 0, timer } as Waiting;
    command.reply = new Promise((resolve, reject) => Object.assign(command, { resolve, reject }));
    this.waiting.set(id, command);
    this.send(command);
    return command.reply;
  }

  connect(write: (text: string) => void): void {
    this.write = write;
    for (const command of this.waiting.values()) this.send(command);
  }

  disconnect(): void {
    this.write = null;
    for (const { sendings, timer } of this.waiting.values()) if (sendings) clearTimeout(timer);
  }

  answer(id: number, reply: unknown): void {
    this.take(id)?.resolve(reply);
  }

  refuse(id: number, error: ApiError): void {
    const command = this.waiting.get(id);
    if (command && mayClear(error, command.askedAt)) {
      clearTimeout(command.timer);
      command.timer = window.setTimeout(() => this.send(command), RETRY_MS);
    } else this.take(id)?.reject(error);
  }

  refuseAll(error: ApiError): void {
    for (const id of this.waiting.keys()) this.take(id)?.reject(error);
  }

  /** Nobody is left to hear the answers. */
  clear(): void {
    for (const id of this.waiting.keys()) this.take(id);
  }

  private send(command: Waiting): void {
    if (!this.write) return;
    clearTimeout(command.timer);
    // The wait grows, so that a slow link or a busy server gets its answer through at last.
    command.timer = window.setTimeout(this.onOverdue, ANSWER_MS * ++command.sendings);
    this.write(command.text);
  }

  private take(id: number): Waiting | undefined {
    const command = this.waiting.get(id);
    clearTimeout(command?.timer);
    this.waiting.delete(id);
    return command;
  }
}
