import { useState } from "preact/hooks";
import type { Action, Schemas } from "../../api/types";
import { companyAt, deedAt } from "../../board/holdings";
import { Button } from "../../ui/Button";
import { AmountInput, amountHint, Select, submitting } from "../../ui/fields";
import { type Kit, useKit } from "../../words/kit";
import { t } from "../../words/language";
import { reasonText } from "../../words/problems";
import { useSession } from "../session";

interface Props {
  question: Schemas["AuctionQuestion"];
  /** This device's bidders, the next to be asked first. */
  held: number[];
}

/** Every control is there for the whole auction, and is only off while another is asked. */
export function Bidding({ question, held }: Props) {
  const session = useSession();
  const kit = useKit();
  const [typedBy, setTypedBy] = useState<Record<number, number | null>>({});
  // With other devices bidding, the turn can come to a second seat while the first is typing.
  const hasChoice = held.length > 1 && held.length < question.bidders.length;
  const [chosen, choose] = useState<number | null>(null);
  const seat = held.find((one) => hasChoice && one === chosen) ?? (held[0] as number);
  const typed = typedBy[seat] ?? null;
  const type = (amount: number | null) => setTypedBy((now) => ({ ...now, [seat]: amount }));
  const view = session.stateOf(seat).view ?? session.view;
  const cash = view.players[seat]?.cash ?? 0;
  const price = (deedAt(view, question.square) ?? companyAt(view, question.square))?.price ?? 0;

  async function send(action: Action): Promise<void> {
    if (!(await session.sender.play(seat, action))) return;
    if ("amount" in action && action.amount === typed) type(null);
    choose(null);
  }
  const does = (action: Action) => ({
    move: action.type,
    about: [seat, action],
    busy: session.sender.isOnItsWay(seat, action),
    onClick: () => send(action),
  });
  const notAsked = seat !== question.seat && reasonText("not_your_turn");
  const unread = (typed === null || Number.isNaN(typed)) && amountHint();
  const amount = typed || 0;
  const canBid = question.lowest <= cash;
  return (
    <>
      <div class="row bidder">
        {hasChoice && (
          <Select
            label={t("Who bids", "Hvem byr")}
            value={seat}
            choices={held.toSorted().map((one) => [one, kit.name(one)])}
            onChange={choose}
          />
        )}
        <p class="soft cut">{topBidText(kit, view.top_bid)}</p>
      </div>
      {/* Enter sets a limit, which never pays more than it must. */}
      <form
        class="row"
        onFocusIn={() => choose(seat)}
        onSubmit={submitting(() => send({ type: "bid_up_to", amount }))}
      >
        <AmountInput key={seat} label={t("Amount", "Beløp")} value={typed} onChange={type} />
        <Button
          {...does({ type: "bid", amount })}
          move="bid-typed"
          about={seat}
          off={notAsked || unread}
        >
          {t("Bid", "By")}
        </Button>
        <Button submits move="bid_up_to" about={seat} off={unread}>
          {t("Bid for me up to this", "By for meg opp til dette")}
        </Button>
      </form>
      <div class="row even raises">
        {quickBids(question.lowest, price, kit.edition.currency.smallest).map((amount, index) => (
          <Button
            key={index}
            {...does({ type: "bid", amount })}
            look={index === 0 && canBid && !notAsked ? "main" : undefined}
            off={notAsked || (amount > cash && reasonText("not_enough_cash"))}
          >
            {index
              ? kit.figure(amount)
              : t(`Bid ${kit.figure(amount)}`, `By ${kit.figure(amount)}`)}
          </Button>
        ))}
      </div>
      <div class="row even raises">
        <Button {...does({ type: "sit_out" })}>{t("Sit this one out", "Stå over denne")}</Button>
        <Button
          {...does({ type: "pass" })}
          look={canBid || notAsked ? undefined : "main"}
          off={notAsked}
        >
          {t("Pass", "Pass")}
        </Button>
      </div>
    </>
  );
}

function topBidText(kit: Kit, topBid: number | null): string {
  if (topBid === null) return t("Nobody else sees your limit.", "Ingen andre ser grensen din.");
  return topBid
    ? t(`Bidding for you up to ${kit.money(topBid)}.`, `Byr for deg opp til ${kit.money(topBid)}.`)
    : t("You are sitting this one out.", "Du står over denne auksjonen.");
}

/** The least bid, and two round ones above it that suit the lot's price. */
function quickBids(lowest: number, price: number, smallest: number): number[] {
  const unit = smallest * 10 ** Math.max(0, Math.floor(Math.log10(price / smallest / 5)));
  const next = (Math.floor(lowest / unit) + 1) * unit;
  return [lowest, next, (Math.floor(next / (5 * unit)) + 1) * 5 * unit];
}
