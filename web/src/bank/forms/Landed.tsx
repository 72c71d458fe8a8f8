import { Gavel, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas, View } from "../../api/types";
import { holdingAt } from "../../board/holdings";
import { DeedCard } from "../../table/DeedCard";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Check } from "../../ui/fields";
import { SeatPiece } from "../../ui/Piece";
import { attempt } from "../../ui/toast";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { type Desk, type FormProps, useDesk } from "../desk";
import { Proposal } from "./Review";
import { Squares } from "./Squares";
import { Correct } from "./TheBox";

const ROLLS: Record<string, number[]> = {
  utility: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  restaurant: [1, 2, 3, 4, 5, 6],
};
/** The entries that show that a token has been somewhere. */
const WHEREABOUTS = ["land", "buy", "start", "start_landing", "tax", "jail_fine"];

export function Landed({ seat, onClose }: FormProps) {
  const [square, pick] = useState<number | null>(null);
  if (square !== null) return <Visit seat={seat} square={square} onClose={onClose} />;
  return (
    <Dialog wide tall title={t("Where did you land?", "Hvor landet du?")} onClose={onClose}>
      <Squares onPick={pick} />
    </Dialog>
  );
}

/** Whether the last that the bank has heard of the seat is that it paid for a visit there. */
function hasJustPaid({ view, lines }: Desk, seat: number, square: number): boolean {
  const asked = view.requests.map((request) => ({
    ...request,
    id: 0,
    kind: request.business.kind,
  }));
  const last = [...lines, ...asked].findLast(
    ({ id, kind, payments }) =>
      WHEREABOUTS.includes(kind) &&
      !view.reversed.includes(id) &&
      payments.some(({ payer, payee }) => (payer ?? payee) === seat),
  );
  return last?.kind === "land" && last.payments[0]?.square === square;
}

/** The fee comes before the purchase (AR11), and is offered once. */
function Visit({ seat, square, onClose }: FormProps & { square: number }) {
  const desk = useDesk();
  const kit = useKit();
  const { view, session } = desk;
  const [isCorrecting, setCorrecting] = useState(false);
  const [fee, setFee] = useState<"waived" | "again" | null>(null);
  const { kind } = kit.square(square);
  const owners = holdingAt(desk.holdings, square)?.owners ?? [];
  const isOthers = owners.length > 0 && !owners.includes(seat);
  const isInBank = owners.length < (kind === "company" ? 2 : 1);
  const isPaid = isOthers && fee !== "again" && hasJustPaid(desk, seat, square);
  const isDue = isOthers && !isPaid && fee !== "waived";
  const paid = () => (isInBank ? setFee("waived") : desk.finish());
  const shown = {
    [kit.rules.holdingsField]: view[kit.rules.holdingsField],
    options: session.table.options,
  };
  return (
    <Dialog title={kit.place(square)} onClose={onClose}>
      <div class="with-deed at-top visit">
        <DeedCard square={square} view={shown as unknown as View} />
        <div class="stack">
          {[...new Set(owners)].map((owner) => (
            <p key={owner} class="row">
              <SeatPiece seat={owner} />
              <b class="cut">{kit.name(owner)}</b>
            </p>
          ))}
          <Button icon={Pencil} move="correct" onClick={() => setCorrecting(true)}>
            {t("Name or figures", "Navn eller beløp")}
          </Button>
        </div>
      </div>
      {isPaid && (
        <div class="aside row">
          <p class="grow">{t("This visit has been paid for.", "Dette besøket er betalt.")}</p>
          <Button move="again" onClick={() => setFee("again")}>
            {t("I landed again", "Jeg landet igjen")}
          </Button>
        </div>
      )}
      {isDue && ROLLS[kind] && <Roll seat={seat} square={square} rolls={ROLLS[kind]} />}
      {isDue && !ROLLS[kind] && (
        <Proposal
          business={{ kind: "land", seat, square }}
          move="land"
          words={(sum) => t(`Pay ${sum}`, `Betal ${sum}`)}
          onDone={paid}
        >
          {isInBank && (
            <Button move="no-fee" onClick={() => setFee("waived")}>
              {t("Broker, or not claimed", "Megler, eller ikke krevd")}
            </Button>
          )}
        </Proposal>
      )}
      {!isDue && isInBank && (
        <Proposal
          key="buy"
          business={{ kind: "buy", seat, square }}
          move="buy"
          words={(sum) => (sum ? t(`Buy for ${sum}`, `Kjøp for ${sum}`) : t("Buy", "Kjøp"))}
          onDone={() => desk.finish()}
        >
          {kind !== "restaurant" && <AuctionButton seat={seat} square={square} sells={false} />}
        </Proposal>
      )}
      {isCorrecting && <Correct square={square} onClose={() => setCorrecting(false)} />}
    </Dialog>
  );
}

function Roll({ seat, square, rolls }: { seat: number; square: number; rolls: number[] }) {
  const desk = useDesk();
  const [wantsToSee, setWantsToSee] = useState(false);
  async function pay(pips: number): Promise<void> {
    const business = { kind: "land", seat, square, pips } as const;
    const { sources } = await desk.quote(business);
    if (wantsToSee || sources.some((one) => one?.is_known === false)) desk.review(business);
    else if (await desk.enter(business)) desk.finish();
  }
  return (
    <>
      <fieldset class="field">
        <legend class="label">
          {t("Roll, and tap what it shows to pay", "Kast, og trykk på det du fikk for å betale")}
        </legend>
        <div class="row wrap">
          {rolls.map((pips) => (
            <Button key={pips} onClick={() => attempt(() => pay(pips))}>
              {pips}
            </Button>
          ))}
        </div>
      </fieldset>
      <Check
        label={t("Let me change the amount first", "La meg endre beløpet først")}
        checked={wantsToSee}
        onChange={setWantsToSee}
      />
    </>
  );
}

export function AuctionButton(wish: Omit<Schemas["OpenAuction"], "type">) {
  const desk = useDesk();
  return (
    <Button
      icon={Gavel}
      move="open_auction"
      onClick={async () => (await desk.act({ type: "open_auction", ...wish })) && desk.finish()}
    >
      {t("Auction", "Auksjon")}
    </Button>
  );
}
