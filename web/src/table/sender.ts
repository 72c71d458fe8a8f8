import { effect, signal } from "@preact/signals";
import type { CommandName, Fields, Reply } from "../api/commands";
import { ApiError, isCode } from "../api/errors";
import type { Action } from "../api/types";
import { attempt, tell } from "../ui/toast";
import { reasonText } from "../words/problems";
import type { Session, Who } from "./session";

/** Moves that came in the middle of a roll, and wait for the next pause in play. */
export interface Kept {
  seat: number;
  actions: Action[];
  cancel(): void;
}

/**
 * The one place where a device's commands set out. Each is done once, kept until it can be done,
 * or refused in words. A move names its seat by token, and its question by the version on show.
 */
export class Sender {
  readonly kept = signal<Kept[]>([]);
  private readonly onTheirWay = signal<string[]>([]);

  constructor(private readonly session: Session) {}

  /** Whether leaving the page now could lose a move. */
  get isBusy(): boolean {
    return this.kept.peek().length + this.onTheirWay.peek().length > 0;
  }

  ask<Name extends CommandName>(who: Who, name: Name, fields: Fields<Name>): Promise<Reply<Name>> {
    return this.session.connection.send(this.session.tokenFor(who) ?? "", name, fields);
  }

  /** The same, with any refusal told to the person. */
  tell<Name extends CommandName>(who: Who, name: Name, fields: Fields<Name>): Promise<boolean> {
    return attempt(() => this.ask(who, name, fields));
  }

  bank(who: Who, action: Fields<"use_bank">["action"]): Promise<Reply<"use_bank">> {
    const sent = this.ask(who, "use_bank", { version: this.session.version, action });
    return this.untilAnswered(JSON.stringify(action), sent);
  }

  isOnItsWay(seat: number, action: Action): boolean {
    return this.onTheirWay.value.includes(this.wish(seat, action));
  }

  /** Plays actions in order, and stops at the first that is refused. */
  play(seat: number, ...actions: Action[]): Promise<boolean> {
    return attempt(async () => {
      for (const action of actions) await this.move(seat, action);
    });
  }

  /** The same, but those that come at the wrong moment are kept. True if none was refused. */
  playOrKeep(seat: number, actions: Action[]): Promise<boolean> {
    return attempt(async () => {
      const left = await this.playWhileOpen(seat, actions);
      if (left.length) void attempt(() => this.keep(seat, left));
    });
  }

  /** Gives those that must wait. */
  private async playWhileOpen(seat: number, actions: Action[]): Promise<Action[]> {
    for (const [done, action] of actions.entries()) {
      try {
        await this.move(seat, action);
      } catch (error) {
        if (isCode(error, "not_now")) return actions.slice(done);
        throw error;
      }
    }
    return [];
  }

  private async keep(seat: number, actions: Action[]): Promise<void> {
    const { session } = this;
    const isCancelled = signal(false);
    const cancel = () => {
      isCancelled.value = true;
    };
    const kept = { seat, actions, cancel };
    const prices = () => "adjustment" in session.view && session.view.adjustment;
    const shown = prices();
    this.kept.value = [...this.kept.peek(), kept];
    try {
      // The game may have reached a pause while the refusal was on its way.
      for (let tried = -1; kept.actions.length; ) {
        await until(() => isCancelled.value || session.version > tried);
        if (isCancelled.peek()) return;
        if (prices() !== shown) throw new ApiError("prices_changed");
        tried = session.version;
        kept.actions = await this.playWhileOpen(seat, kept.actions);
      }
    } finally {
      this.kept.value = this.kept.peek().filter((other) => other !== kept);
    }
  }

  private async move(seat: number, action: Action): Promise<void> {
    const wish = this.wish(seat, action);
    if (this.onTheirWay.peek().includes(wish)) throw new ApiError("on_its_way");
    const sent = this.ask(seat, "move", { version: this.session.version, action });
    this.session.stage.skip();
    await this.untilAnswered(wish, sent);
  }

  private untilAnswered<T>(wish: string, sent: Promise<T>): Promise<T> {
    this.onTheirWay.value = [...this.onTheirWay.peek(), wish];
    return sent.finally(() => {
      this.onTheirWay.value = this.onTheirWay.peek().filter((other) => other !== wish);
    });
  }

  /** A throw may be held while claims come in, and is still the same throw. */
  private wish(seat: number, action: Action): string {
    const { view, version } = this.session;
    const moment = action.type === "roll" ? [view.round, view.question] : version;
    return JSON.stringify([seat, action, moment]);
  }

  /** Whoever leaves the table is told, if a move may not have been made. */
  leave(): void {
    if (this.isBusy) tell(reasonText("left_too_soon"));
    for (const kept of this.kept.peek()) kept.cancel();
  }
}

function until(isSo: () => boolean): Promise<void> {
  let stop = () => {};
  return new Promise<void>((resolve) => {
    stop = effect(() => {
      if (isSo()) resolve();
    });
  }).then(() => stop());
}
