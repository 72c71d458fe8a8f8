import { Gavel } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { play } from "../device/sound";
import { Bidders } from "../table/questions/Auction";
import { Button } from "../ui/Button";
import { AmountInput, amountHint, Check, submitting } from "../ui/fields";
import { useAnswer } from "../ui/hooks";
import { lotText } from "../words/events";
import { useKit } from "../words/kit";
import { type Both, t } from "../words/language";
import { useDesk } from "./desk";
import { CountButton } from "./forms/Menu";
import { draftTexts, shortfall, waitingText } from "./words";

const ENDINGS: Record<Schemas["Result"]["ending"], Both> = {
  last_survivor: ["Only one player is left.", "Bare én spiller er igjen."],
  bankruptcy: ["The bankruptcy ends the game.", "Konkursen avslutter spillet."],
  time: ["Time is up. Finish the roll in progress.", "Tiden er ute. Spill ferdig kastet."],
};

/** All that waits for someone: requests, an auction, an estate, the final count. */
export function Pending() {
  const desk = useDesk();
  const kit = useKit();
  const { requests, auction, to_auction, ending, face, inherited } = desk.view;
  const heirs = [...new Set(inherited.map((one) => one.seat))];
  const [square] = to_auction;
  const { seat } = desk;
  return (
    <div class="stack pending" aria-live="polite">
      {face === "table" &&
        requests.map((request) => <Request key={request.id} request={request} />)}
      {face === "table" && heirs.map((heir) => <Inheritance key={heir} seat={heir} />)}
      {/* What is typed belongs to one bidder's one turn. */}
      {auction && (
        <Auction key={JSON.stringify(auction, ["square", "seat", "bid"])} auction={auction} />
      )}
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
      {ending && !auction && !heirs.length && square === undefined && (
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
        <p class="grow">{waitingText(kit, request)}</p>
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

/** A creditor lifts a bankrupt's mortgages at once, or owes the fees on them (SR17, SR26). */
function Inheritance({ seat }: { seat: number }) {
  const desk = useDesk();
  const kit = useKit();
  const [chosen, setChosen] = useState<number[]>([]);
  const squares = desk.view.inherited.flatMap((one) => (one.seat === seat ? one.square : []));
  const lift = squares.filter((square) => chosen.includes(square));
  const business = { kind: "inherit", seat, lift } as const;
  const { value: due } = useAnswer(() => desk.quote(business), `${desk.session.version} ${lift}`);
  const short = shortfall(kit, desk.view, due?.payments ?? []);
  const owed = due?.payments.reduce((sum, { amount }) => sum + amount, 0) ?? 0;
  const [who, sum] = [kit.name(seat), kit.money(owed)];
  const giveUp = () =>
    desk.review({ kind: "bankruptcy", seat, owes: [{ creditor: null, amount: owed }] });
  return (
    <div class="aside stack" data-heir={seat}>
      <b>{t(`${who} has taken over mortgaged deeds`, `${who} har overtatt pantsatte skjøter`)}</b>
      {desk.accounts.includes(seat) && (
        <>
          {squares.map((square) => (
            <Check
              key={square}
              label={t(
                `Lift ${kit.place(square)} at once`,
                `Hev pantet på ${kit.place(square)} straks`,
              )}
              checked={lift.includes(square)}
              onChange={(on) =>
                setChosen(on ? [...lift, square] : lift.filter((one) => one !== square))
              }
            />
          ))}
          {short && <p>{short}</p>}
          <div class="row even">
            {short && !lift.length && (
              <Button look="danger" onClick={giveUp}>
                {t("Go bankrupt", "Gå konkurs")}
              </Button>
            )}
            <Button look="main" move="inherit" off={short} onClick={() => desk.review(business)}>
              {t(`Pay the bank ${sum}`, `Betal banken ${sum}`)}
            </Button>
          </div>
        </>
      )}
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
  const bid = () => off || desk.act({ type: "bid", amount }, desk.speaker(seat));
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
          <Button
            move="pass"
            about={seat}
            onClick={() => desk.act({ type: "pass" }, desk.speaker(seat))}
          >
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
