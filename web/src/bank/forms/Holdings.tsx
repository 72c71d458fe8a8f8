import { Minus, Plus } from "lucide-preact";
import type { Schemas } from "../../api/types";
import { heldBy, holdingAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { type ColourSet, useKit } from "../../words/kit";
import { housesText, t } from "../../words/language";
import { type FormProps, useDesk } from "../desk";
import { AuctionButton } from "./Landed";

export function Holdings({ seat, onClose }: FormProps) {
  const desk = useDesk();
  const kit = useKit();
  const holdings = desk.holdings;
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
  const { houses = 0, hotel, mortgaged, owners = [] } = holdingAt(desk.holdings, square) ?? {};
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
