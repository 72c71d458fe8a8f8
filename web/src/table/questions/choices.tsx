import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { companyAt } from "../../board/holdings";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { SeatPiece } from "../../ui/Piece";
import { useKit } from "../../words/kit";
import { t } from "../../words/language";
import { explain } from "../../words/squares";
import { DeedCard } from "../DeedCard";
import { Die } from "../Dice";
import { legalOn, MoveButton } from "../moves";
import { useSession } from "../session";

/** A list of shares to pick from, with the picked one shown. */
function useSharePicker(seat: number, squares: number[]) {
  const { view } = useSession();
  const kit = useKit();
  const [picked, pick] = useState<number | null>(null);
  const square = squares.find((one) => one === picked) ?? squares[0] ?? 0;
  const label = (one: number) => {
    const company = companyAt(view, one);
    const held = company?.owners.filter((owner) => owner === seat).length;
    return `${kit.place(one)}, ${kit.money(company?.price ?? 0)}${held ? t(` (you hold ${held})`, ` (du har ${held})`) : ""}`;
  };
  return {
    square,
    card: <DeedCard square={square} view={view} />,
    list: (
      <Select
        label={t("Share", "Aksje")}
        value={square}
        choices={squares.map((one) => [one, label(one)])}
        onChange={pick}
      />
    ),
  };
}

export function Broker({ seat }: { seat: number }) {
  const session = useSession();
  const kit = useKit();
  const state = session.stateOf(seat);
  const dear =
    state.view?.blocked.flatMap(({ action }) =>
      action.type === "buy_share" ? [action.square] : [],
    ) ?? [];
  const within = legalOn(state, "buy_share").map((action) => action.square);
  const { square, card, list } = useSharePicker(seat, [...within, ...dear]);
  const price = kit.money(companyAt(session.view, square)?.price ?? 0);
  const canBuy = within.includes(square);
  return (
    <div class="with-deed">
      {list}
      {card}
      <div class="stack">
        <MoveButton seat={seat} action={{ type: "decline" }} look={canBuy ? undefined : "main"}>
          {t("No, thanks", "Nei takk")}
        </MoveButton>
        <MoveButton
          seat={seat}
          action={{ type: "buy_share", square }}
          look={canBuy ? "main" : undefined}
        >
          {t(`Buy for ${price}`, `Kjøp for ${price}`)}
        </MoveButton>
      </div>
    </div>
  );
}

export function PickShare({ seat }: { seat: number }) {
  const squares = legalOn(useSession().stateOf(seat), "auction_share").map(
    (action) => action.square,
  );
  const { square, card, list } = useSharePicker(seat, squares);
  return (
    <div class="with-deed">
      {list}
      {card}
      <div class="stack">
        <MoveButton seat={seat} action={{ type: "auction_share", square }} look="main">
          {t("Auction it", "Til auksjon")}
        </MoveButton>
      </div>
    </div>
  );
}

export function Tip({ seat }: { seat: number }) {
  const session = useSession();
  const kit = useKit();
  const [number, setNumber] = useState(6);
  return (
    <>
      <p class="soft">{explain(kit, kit.square(session.view.players[seat]?.square ?? 0))}</p>
      <div class="row even tips">
        {[1, 2, 3, 4, 5, 6].map((pips) => (
          <Button
            key={pips}
            label={String(pips)}
            pressed={pips === number}
            onClick={() => setNumber(pips)}
          >
            <Die pips={pips} />
          </Button>
        ))}
      </div>
      <MoveButton seat={seat} action={{ type: "tip", number }} look="main">
        {t(`Guess ${number} and roll`, `Tipp ${number} og kast`)}
      </MoveButton>
    </>
  );
}

export function ChooseSeller({ question }: { question: Schemas["SellerQuestion"] }) {
  const kit = useKit();
  return (
    <div class="row wrap">
      {question.sellers.map((seller, index) => (
        <MoveButton
          key={seller}
          seat={question.seat}
          action={{ type: "choose_seller", seller }}
          look={index ? undefined : "main"}
        >
          <SeatPiece seat={seller} />
          {kit.shortName(seller)}
        </MoveButton>
      ))}
    </div>
  );
}

/** A claim is free, so that is the main button: whoever just presses on loses nothing. */
export function LastClaims({ seat }: { seat: number }) {
  return (
    <div class="row even">
      <MoveButton seat={seat} action={{ type: "pass" }}>
        {t("No claim", "Ingenting å kreve")}
      </MoveButton>
      <MoveButton seat={seat} action={{ type: "claim" }} look="main">
        {t("Claim what I am owed", "Krev inn det jeg har til gode")}
      </MoveButton>
    </div>
  );
}
