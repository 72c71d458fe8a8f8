import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "../api/types";
import { type Holding, holdingsOf } from "../board/holdings";
import type { Session } from "../table/session";
import { attempt, tell } from "../ui/toast";
import { reasonText } from "../words/problems";
import { Wire } from "./unit/wire";

export type BankView = Schemas["BankView"];
export type BankAction = Schemas["UseBank"]["action"];
export type Business = Schemas["Quote"]["business"];
export type Draft = Omit<Schemas["Proposal"], "sources">;
export type Line = Schemas["Line"];
export type Happening = Schemas["Happening"];
export type Payment = Schemas["Payment"];
export type Account = number | "pot" | null;

export type Form =
  | { name: "pay"; other: Account | "everyone" }
  | { name: "landed" | "holdings" | "trade" | "prices" | "bankruptcy" | "menu" | "people" | "box" };

/** This device's place at a table bank. */
export class Desk {
  readonly form = signal<Form | null>(null);
  /** Business whose amounts are being looked over. It lies above the form. */
  readonly business = signal<Business | null>(null);
  readonly history = signal<Happening[]>([]);
  private readonly chosen = signal<number | null>(null);
  private isBusy = false;
  readonly wire: Wire;

  constructor(readonly session: Session) {
    this.wire = new Wire(session);
  }

  get view(): BankView {
    return this.session.known.value?.bank as BankView;
  }

  get holdings(): Holding[] {
    const { deeds, companies } = this.view;
    return holdingsOf(deeds.length ? { deeds } : { companies });
  }

  get lines(): Line[] {
    return this.history.value.flatMap(({ lines }) => lines);
  }

  get isBanker(): boolean {
    return this.session.isHost && this.view.options.banker;
  }

  get playing(): number[] {
    return this.view.players.flatMap((player, seat) => (player.bankrupt ? [] : [seat]));
  }

  /** The accounts that this device may enter business for. */
  get accounts(): number[] {
    return this.playing.filter((seat) => this.isBanker || this.session.seats.includes(seat));
  }

  get seat(): number | undefined {
    const wishes = [this.chosen.value, ...this.session.seats, ...this.accounts];
    return wishes.find((seat): seat is number => seat !== null && this.accounts.includes(seat));
  }

  /** The token to speak with: the banker's, or the seat's. */
  speaker(seat = this.seat): number | "host" {
    return this.isBanker ? "host" : (seat ?? this.session.seats[0] ?? "host");
  }

  choose(seat: number): void {
    this.chosen.value = seat;
  }

  open(form: Form | null): void {
    this.form.value = form;
  }

  review(business: Business | null): void {
    this.business.value = business;
  }

  /** Back to the main screen, at the top of which is the new balance. */
  finish(): void {
    this.open(null);
    scrollTo(0, 0);
  }

  quote(business: Business): Promise<Schemas["Proposal"]> {
    return this.session.sender.ask("anyone", "quote", { business });
  }

  enter(business: Business, changed?: { amounts: number[]; remember: boolean }): Promise<boolean> {
    return this.act({ type: "enter", business, ...changed });
  }

  /** A second tap while the first is on its way is refused, since its sums may depend on it. */
  async act(action: BankAction, who = this.speaker()): Promise<boolean> {
    if (this.isBusy) {
      tell(reasonText("still_busy"));
      return false;
    }
    this.isBusy = true;
    const known = this.view.requests.map((request) => request.id);
    const done = await attempt(async () => {
      // Keys that are still on their way to the unit come first.
      await this.wire.sent;
      const { bank } = await this.send(action, who);
      if (action.type !== "enter") return;
      for (const request of bank.requests) {
        if (request.by === who && !known.includes(request.id)) await this.agree(request, who);
      }
    });
    this.isBusy = false;
    return done;
  }

  /** Nobody is asked to confirm on the very device that the business was entered on. */
  private async agree({ id, business, waiting_for }: Schemas["Request"], by: number) {
    const confirm = async () => {
      for (const seat of this.session.seats.filter((one) => waiting_for.includes(one))) {
        await this.send({ type: "confirm", request: id }, seat);
      }
    };
    // One who is short goes on owing, and the others pay all the same.
    if (business.kind === "collect_from_everyone") return attempt(confirm);
    return confirm().catch(async (error) => {
      // The form stays open for another try, which must not leave two requests.
      await this.send({ type: "dismiss", request: id }, by);
      throw error;
    });
  }

  private send(action: BankAction, who: number | "host") {
    return this.session.sender.bank(who, action);
  }
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return useContext(DeskContext) as Desk;
}

export interface FormProps {
  seat: number;
  onClose: () => void;
}
