import type { ComponentChildren } from "preact";
import type { OfferView } from "../../api/types";
import { companyAt, deedAt } from "../../board/holdings";
import { Swatch } from "../../board/Patterns";
import { Check } from "../../ui/fields";
import { SeatPiece } from "../../ui/Piece";
import { useKit } from "../../words/kit";
import { listOf, t } from "../../words/language";
import { useSession } from "../session";

export function Side({ seat, children }: { seat: number; children: ComponentChildren }) {
  const kit = useKit();
  return (
    <section class="trade-side" data-side={seat}>
      <h3 class="row">
        <SeatPiece seat={seat} />
        <span class="grow">{t(`${kit.shortName(seat)} gives`, `${kit.shortName(seat)} gir`)}</span>
      </h3>
      {children}
    </section>
  );
}

export function Item({ square }: { square: number }) {
  const { view } = useSession();
  const kit = useKit();
  const deed = deedAt(view, square);
  const set = kit.setAt(square);
  return (
    <>
      <Swatch set={set} class="item-band" />
      <span class="grow">
        {kit.place(square)}
        <small class="soft">
          {set?.name} ·{" "}
          {deed?.mortgaged
            ? t("mortgaged", "pantsatt")
            : kit.money((deed ?? companyAt(view, square))?.price ?? 0)}
        </small>
      </span>
    </>
  );
}

/** `lift` is what the one who is asked has ticked, which the table does not know of yet. */
export function Effects({ offer, lift = [] }: { offer: OfferView; lift?: number[] }) {
  const { view } = useSession();
  const kit = useKit();
  const lifted = lift.reduce((sum, square) => sum + (deedAt(view, square)?.mortgage_value ?? 0), 0);
  return (
    <ul class="effects">
      {offer.effects.flatMap(({ seat, completes, fees }) => {
        const due = fees + (seat === offer.to ? lifted : 0);
        const [who, sum] = [kit.name(seat), kit.money(due)];
        const sets = listOf(completes.map((id) => kit.set(id)?.name ?? id));
        const lines = [
          sets && t(`${who} completes: ${sets}`, `${who} får fullt sett: ${sets}`),
          due &&
            t(`${who} pays the bank ${sum} for mortgages`, `${who} betaler banken ${sum} for pant`),
        ];
        return lines.filter(Boolean).map((line) => (
          <li key={line} class="row">
            <SeatPiece seat={seat} size={16} />
            {line}
          </li>
        ));
      })}
    </ul>
  );
}

/** The receiver's choice for each mortgaged deed (S44). */
export function Lifts({
  squares,
  lift,
  onChange,
}: {
  squares: number[];
  lift: number[];
  onChange: (lift: number[]) => void;
}) {
  const { view } = useSession();
  const kit = useKit();
  return (
    <>
      {squares.map((square) => {
        const deed = deedAt(view, square);
        if (!deed?.mortgaged) return null;
        const [place, cost, fee] = [
          kit.place(square),
          kit.money(deed.mortgage_value + deed.mortgage_fee),
          kit.money(deed.mortgage_fee),
        ];
        return (
          <Check
            key={square}
            label={t(
              `Lift the mortgage on ${place} at once for ${cost}`,
              `Hev pantet på ${place} straks for ${cost}`,
            )}
            hint={t(
              `Otherwise it stays mortgaged, for a fee of ${fee}.`,
              `Ellers forblir den pantsatt, mot et gebyr på ${fee}.`,
            )}
            checked={lift.includes(square)}
            onChange={(on) =>
              onChange(on ? [...lift, square] : lift.filter((one) => one !== square))
            }
          />
        );
      })}
    </>
  );
}
