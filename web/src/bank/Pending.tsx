import { Gavel } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { play } from "../device/sound";
import { Bidders } from "../table/questions/Auction";
import { Button } from "../ui/Button";
import { AmountInput, amountHint, submitting } from "../ui/fields";
import { lotText } from "../words/events";
import { useKit } from "../words/kit";
import { type Both, listOf, t } from "../words/language";
import { useDesk } from "./desk";
import { CountButton } from "./forms/Menu";
import { draftTexts, shortfall } from "./words";

const ENDINGS: Record<Schemas["Result"]["ending"], Both> = {
  last_survivor: ["Only one player is left.", "Bare én spiller er igjen."],
  bankruptcy: ["The bankruptcy ends the game.", "Konkursen avslutter spillet."],
  time: ["Time is up. Finish the roll in progress.", "Tiden er ute. Spill ferdig kastet."],
};

/** All that waits for someone: requests, an auction, an estate, the final count. */
export function Pending() {
  const desk = useDesk();
  const kit = useKit();
  const { requests, auction, to_auction, ending, face } = desk.view;
  const [square] = to_auction;
  const { seat } = desk;
  return (
    <div class="stack pending" aria-live="polite">
      {face === "table" &&
        requests.map((request) => <Request key={request.id} request={request} />)}
      {auction && <Auction auction={auction} />}
      {!auction && face === "table" && square !== undefined && seat !== undefined && (
        <Button
          icon={Gavel}
          onClick={() => desk.act({ type: "open_auction", square, seat, sells: false })}
        >
          {t(
            `Auction ${kit.place(square)} from the estate`,
            `Auksjoner ${kit.place(square)} fra konkursboet`,
          )}
        </Button>
      )}
      {ending && !auction && square === undefined && (
        <div class="aside row">
          <p class="grow">{t(...ENDINGS[ending])}</p>
          <CountButton />
        </div>
      )}
    </div>
  );
}

function Request({ request }: { request: Schemas["Request"] }) {
  const desk = useDesk();
  const kit = useKit();
  const { id, by, waiting_for, business } = request;
  const asked = desk.isBanker
    ? "host"
    : desk.session.seats.find((seat) => waiting_for.includes(seat));
  const names = listOf(
    waiting_for.map((seat) => (seat === null ? t("the banker", "banksjefen") : kit.name(seat))),
  );
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asked !== undefined) play("turn");
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const short = shortfall(kit, desk.view, request.payments);
  const isOwn = by !== null && desk.session.seats.includes(by);
  if (asked === undefined && !isOwn) return null;
  return (
    <div ref={card} class="aside stack" data-request={id}>
      <p class="label">
        {business.kind === "reverse"
          ? t(
              `${kit.name(by)} asks to reverse entry ${business.line}`,
              `${kit.name(by)} ber om å angre føring ${business.line}`,
            )
          : t(`Request from ${kit.name(by)}`, `Forespørsel fra ${kit.name(by)}`)}
      </p>
      {draftTexts(kit, request, business.kind).map((text, index) => (
        <b key={index}>{text}</b>
      ))}
      {short && <p>{short}</p>}
      <div class="row">
        <p class="grow">{t(`Waiting for ${names}`, `Venter på ${names}`)}</p>
        <Button
          move="dismiss"
          onClick={() => desk.act({ type: "dismiss", request: id }, asked ?? by ?? "host")}
        >
          {asked === undefined ? t("Withdraw", "Trekk tilbake") : t("No", "Nei")}
        </Button>
        {asked !== undefined && (
          <Button
            look="main"
            move="confirm"
            onClick={() => desk.act({ type: "confirm", request: id }, asked)}
          >
            {t("Confirm", "Bekreft")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Auction({ auction }: { auction: Schemas["AuctionQuestion"] }) {
  const desk = useDesk();
  const kit = useKit();
  const [typed, setTyped] = useState<number | null>(null);
  const { seat, lowest } = auction;
  const [who, lot] = [kit.name(seat), lotText(kit, auction)];
  const amount = typed ?? lowest;
  const off = Number.isNaN(amount) && amountHint();
  const bid = async () =>
    !off && (await desk.act({ type: "bid", amount }, desk.speaker(seat))) && setTyped(null);
  return (
    <section class="sheet stack bank-auction" data-asked={seat}>
      <h2>{t(`${who} is to bid for ${lot}`, `${who} skal by på ${lot}`)}</h2>
      <Bidders question={auction} />
      {desk.accounts.includes(seat) && (
        <form class="row" onSubmit={submitting(bid)}>
          <AmountInput
            label={t("Amount", "Beløp")}
            placeholder={kit.figure(lowest)}
            value={typed}
            onChange={setTyped}
          />
          <Button move="pass" onClick={() => desk.act({ type: "pass" }, desk.speaker(seat))}>
            {t("Pass", "Pass")}
          </Button>
          <Button look="main" move="bid" off={off} onClick={bid}>
            {t("Bid", "By")} {typed === null && kit.figure(lowest)}
          </Button>
        </form>
      )}
      {(desk.isBanker || (!desk.view.options.banker && desk.seat !== undefined)) && (
        <Button look="quiet" onClick={() => desk.act({ type: "cancel_auction" })}>
          {t("Call off the auction", "Avlys auksjonen")}
        </Button>
      )}
    </section>
  );
}
