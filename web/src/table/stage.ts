import { batch, signal } from "@preact/signals";
import type { GameEvent, Schemas, View } from "../api/types";
import { animationPace } from "../device/settings";
import { play } from "../device/sound";

// Further behind than this, the stage stops acting and shows how things stand.
const MOST_WAITING = 40;

/** What is being shown, which trails the game while events are acted out. No input waits for it. */
export class Stage {
  readonly squares = signal<number[]>([]);
  /** Whose token is moving, or else whose turn it is. */
  readonly mover = signal(0);
  readonly cash = signal<number[]>([]);
  readonly dice = signal({ pips: [5, 2], count: 0 });
  readonly card = signal<string | null>(null);
  readonly payment = signal<Schemas["Paid"] | null>(null);
  readonly isActing = signal(false);
  boardSize = 0;

  private view: View | null = null;
  private waiting: GameEvent[] = [];
  private timer = 0;

  show(view: View, events: GameEvent[], followsOn: boolean): void {
    const isFirst = this.view === null;
    this.view = view;
    this.waiting.push(...events);
    const isLive = followsOn && !isFirst && !document.hidden && this.waiting.length <= MOST_WAITING;
    if (isLive && animationPace() === 0 && events.some(({ type }) => type === "rolled"))
      play("dice");
    if (!isLive || animationPace() === 0 || !this.boardSize) this.skip();
    else if (!this.isActing.peek()) this.next();
  }

  skip(): void {
    clearTimeout(this.timer);
    batch(() => {
      for (const event of this.waiting.splice(0)) this.note(event);
      this.squares.value = this.view?.players.map((player) => player.square) ?? [];
      this.cash.value = this.view?.players.map((player) => player.cash) ?? [];
      this.mover.value = this.view?.turn ?? 0;
      this.isActing.value = false;
    });
  }

  private next(): void {
    const event = this.waiting.shift();
    if (!event) {
      this.skip();
      return;
    }
    this.isActing.value = true;
    this.note(event);
    const hurry = this.waiting.length > 12 ? 0.4 : 1;
    this.timer = window.setTimeout(() => this.next(), this.act(event) * animationPace() * hurry);
  }

  /** The part of an event that stays on show. */
  private note(event: GameEvent): void {
    if (event.type === "rolled") {
      this.dice.value = { pips: event.dice, count: this.dice.peek().count + 1 };
      if (event.purpose === "move" || event.purpose === "jail") this.card.value = null;
    } else if (event.type === "card_drawn") {
      this.card.value = event.card;
    } else if (event.type === "undone") {
      this.card.value = null;
    }
  }

  /** Acts an event out, and returns the milliseconds that it takes. */
  private act(event: GameEvent): number {
    switch (event.type) {
      case "turn_started":
        this.mover.value = event.seat;
        return 0;
      case "rolled":
        play("dice");
        return 560;
      case "moved":
        return this.step(event);
      case "jailed":
        play("setback");
        this.place(event.seat, event.square);
        return 400;
      case "card_drawn":
        play("card");
        return 1100;
      case "paid":
        play("coin");
        this.payment.value = event;
        this.cash.value = this.cash
          .peek()
          .map(
            (cash, seat) =>
              cash + event.amount * (Number(seat === event.payee) - Number(seat === event.payer)),
          );
        return 340;
      case "bankrupt":
        play("setback");
        return 600;
      default:
        return 0;
    }
  }

  private step(move: Schemas["Moved"]): number {
    const left = move.steps - Math.sign(move.steps);
    play("step");
    this.place(
      move.seat,
      (((move.square - left) % this.boardSize) + this.boardSize) % this.boardSize,
    );
    if (left) this.waiting.unshift({ ...move, steps: left });
    return Math.abs(left) > 12 ? 40 : 110;
  }

  private place(seat: number, square: number): void {
    this.mover.value = seat;
    this.squares.value = this.squares.peek().map((at, other) => (other === seat ? square : at));
  }
}
