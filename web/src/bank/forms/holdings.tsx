import { Gavel, Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas, View } from "../../api/types";
import { heldBy, holdingAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { DeedCard } from "../../table/DeedCard";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { SeatPiece } from "../../ui/Piece";
import { type ColourSet, useKit } from "../../words/kit";
import { housesText, t } from "../../words/language";
import type { FormProps } from "../desk";
import { useDesk } from "../desk";
import { bankHoldings } from "../TableFace";

export function Landed({ seat, onClose }: FormProps) {
  const { view } = useDesk();
  const kit = useKit();
  const [square, pick] = useState<number | null>(null);
  if (square !== null) return <Visit seat={seat} square={square} onClose={onClose} />;
  const holdings = bankHoldings(view);
  return (
    <Dialog wide title={t("Where did you land?", "Hvor landet du?")} onClose={onClose}>
      <div class="squares">
        {holdings.map(({ square, owners }) => (
          <Button key={square} onClick={() => pick(square)}>
            <Swatch set={kit.setAt(square)} class="item-band" />
            <span class="grow">{kit.place(square)}</span>
            {[...new Set(owners)].map((owner) => (
              <SeatPiece key={owner} seat={owner} size={16} />
            ))}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Visit({ seat, square, onClose }: FormProps & { square: number }) {
  const desk = useDesk();
  const kit = useKit();
  const { view, session } = desk;
  const { kind } = kit.square(square);
  const owners = holdingAt(bankHoldings(view), square)?.owners ?? [];
  const isOthers = owners.some((owner) => owner !== seat);
  const isInBank = owners.length < (kind === "company" ? 2 : 1);
  const rolls =
    kind === "utility"
      ? [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
      : kind === "restaurant"
        ? [1, 2, 3, 4, 5, 6]
        : [];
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
          {isOthers && !rolls.length && (
            <Button
              look="main"
              move="land"
              onClick={() => desk.review({ kind: "land", seat, square })}
            >
              {t(...kit.rules.words.payVisit)}
            </Button>
          )}
          {isInBank && (
            <Button
              look={isOthers ? undefined : "main"}
              move="buy"
              onClick={() => desk.review({ kind: "buy", seat, square })}
            >
              {t("Buy", "Kjøp")}
            </Button>
          )}
          {isInBank && kind !== "restaurant" && (
            <AuctionButton seat={seat} square={square} sells={false} />
          )}
        </div>
      </div>
      {isOthers && rolls.length > 0 && (
        <fieldset class="field">
          <legend class="label">
            {t("Roll, and tap what it shows", "Kast, og trykk på det du fikk")}
          </legend>
          <div class="row wrap">
            {rolls.map((pips) => (
              <Button key={pips} onClick={() => desk.review({ kind: "land", seat, square, pips })}>
                {pips}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </Dialog>
  );
}

function AuctionButton(wish: Omit<Schemas["OpenAuction"], "type">) {
  const desk = useDesk();
  return (
    <Button
      icon={Gavel}
      move="open_auction"
      onClick={async () => (await desk.act({ type: "open_auction", ...wish })) && desk.open(null)}
    >
      {t("Auction", "Auksjon")}
    </Button>
  );
}

export function Holdings({ seat, onClose }: FormProps) {
  const desk = useDesk();
  const kit = useKit();
  const holdings = bankHoldings(desk.view);
  const held = heldBy(holdings, seat);
  const sets = kit.sets().filter((set) => set.squares.some((square) => held.includes(square)));
  return (
    <Dialog
      title={t(`${kit.name(seat)}'s holdings`, `Dette eier ${kit.name(seat)}`)}
      onClose={onClose}
    >
      {sets.length === 0 && <p class="soft">{t("Nothing yet.", "Ingenting ennå.")}</p>}
      {sets.map((set) => (
        <section key={set.id} class="set lines">
          <header class="row">
            <Swatch set={set} />
            <h3 class="grow">{set.name}</h3>
          </header>
          {set.squares
            .filter((square) => held.includes(square))
            .map((square) => (
              <HoldingRow
                key={square}
                seat={seat}
                square={square}
                isFull={set.pattern !== null && set.squares.every((one) => held.includes(one))}
              />
            ))}
          {set.squares.some((square) => holdingAt(holdings, square)?.hotel) &&
            desk.view.houses_left < 4 && <SellDown seat={seat} set={set} />}
        </section>
      ))}
    </Dialog>
  );
}

function HoldingRow({ seat, square, isFull }: { seat: number; square: number; isFull: boolean }) {
  const desk = useDesk();
  const kit = useKit();
  const {
    houses = 0,
    hotel,
    mortgaged,
    owners = [],
  } = holdingAt(bankHoldings(desk.view), square) ?? {};
  const place = kit.place(square);
  const manage = (type: Schemas["SquareAction"]["type"]) => () =>
    desk.review({ kind: "manage", seat, action: { type, square } });
  const shares = owners.filter((owner) => owner === seat).length;
  const state = hotel
    ? t("Hotel", "Hotell")
    : houses
      ? housesText(houses)
      : mortgaged
        ? t("Mortgaged", "Pantsatt")
        : "";
  return (
    <div class="row holding" data-holding={square}>
      <p class="grow">
        {place}
        <small class="soft">
          {kit.rules.hasBuildings ? state : t(`Shares: ${shares}`, `Aksjer: ${shares}`)}
        </small>
      </p>
      {kit.rules.hasBuildings ? (
        <>
          {hotel || houses > 0 ? (
            <Button
              icon={Minus}
              repeats
              label={t(`Sell a building on ${place}`, `Selg en bygning på ${place}`)}
              onClick={manage("sell_building")}
            />
          ) : (
            <Button onClick={manage(mortgaged ? "lift" : "mortgage")}>
              {mortgaged ? t("Lift", "Hev pant") : t("Mortgage", "Pantsett")}
            </Button>
          )}
          {isFull && (
            <Button
              icon={Plus}
              repeats
              label={t(`Build on ${place}`, `Bygg på ${place}`)}
              onClick={manage("build")}
            />
          )}
        </>
      ) : (
        <>
          <Button onClick={manage("sell_share")}>{t("Sell", "Selg")}</Button>
          {kit.square(square).kind === "company" && (
            <AuctionButton seat={seat} square={square} sells />
          )}
        </>
      )}
    </div>
  );
}

/** With too few houses to replace a hotel, the owner says how many are to stay (SR15). */
function SellDown({ seat, set }: { seat: number; set: ColourSet }) {
  const desk = useDesk();
  const [square = 0] = set.squares;
  const size = set.squares.length;
  const label = t("Sell down to …", "Selg ned til …");
  const sell = (total: number) => {
    const houses = set.squares.map((_, index) => Math.floor((total + index) / size));
    if (total >= 0)
      desk.review({ kind: "manage", seat, action: { type: "sell_down", square, houses } });
  };
  const totals = Array.from({ length: 4 * size }, (_, total): [number, string] => [
    total,
    housesText(total),
  ]);
  return <Select label={label} value={-1} choices={[[-1, label], ...totals]} onChange={sell} />;
}
