import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Swatch } from "../../board/Patterns";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AmountInput, amountHint, Select } from "../../ui/fields";
import { useKit } from "../../words/kit";
import { listOf, t } from "../../words/language";
import type { FormProps } from "../desk";
import { useDesk } from "../desk";
import { isListed } from "../figures";
import { capital } from "../words";
import { NewCompany } from "./Squares";

type Amounts = Map<number | null, number | null>;

function given(amounts: Amounts): [number | null, number][] {
  return [...amounts].flatMap(([key, amount]) => (amount === null ? [] : [[key, amount]]));
}

function Next({ amounts, onClick }: { amounts: Amounts; onClick: () => void }) {
  return (
    <Button
      look="main"
      move="next"
      off={[...amounts.values()].some(Number.isNaN) && amountHint()}
      onClick={onClick}
    >
      {t("Look it over", "Se over")}
    </Button>
  );
}

interface RowProps {
  name: string;
  placeholder: string;
  value: number | null | undefined;
  onChange: (amount: number | null) => void;
  children?: ComponentChildren;
}

function AmountRow({ name, value, children, ...field }: RowProps) {
  return (
    <div class="row even">
      <span class="row">
        {children}
        <span class="cut">{name}</span>
      </span>
      <AmountInput label={name} value={value ?? null} {...field} />
    </div>
  );
}

/** A value adjustment: one of the edition's cards, or the prices on a real one. */
export function Prices({ onClose }: FormProps) {
  const desk = useDesk();
  const kit = useKit();
  const [prices, setPrices] = useState<Amounts>(new Map());
  const [card, setCard] = useState<string | null>(null);
  const cards = kit.edition.cards.filter((one) => one.effect === "adjust_prices");
  const inForce = desk.view.companies.flatMap(({ square, price }) =>
    price === kit.printedPrice(square) ? [] : `${kit.place(square)} ${kit.money(price)}`,
  );
  const pickCard = (id: string | null) => {
    setCard(id);
    setPrices(
      new Map(
        cards.find((one) => one.id === id)?.prices.map(({ square, price }) => [square, price]),
      ),
    );
  };
  const next = () =>
    desk.review({
      kind: "adjust",
      prices: given(prices).map(([square, price]) => ({ square: square ?? 0, price })),
    });
  return (
    <Dialog
      title={t("Value adjustment", "Verdijustering")}
      onClose={onClose}
      footer={<Next amounts={prices} onClick={next} />}
    >
      <p class="aside" data-in-force>
        {inForce.length
          ? t(`In force now: ${listOf(inForce)}`, `Gjelder nå: ${listOf(inForce)}`)
          : t("All prices are at face value", "Alle kurser står til pålydende")}
      </p>
      <p class="soft">
        {t(
          "Type the prices that the card lists. The others return to face value.",
          "Skriv inn kursene som står på kortet. De andre går tilbake til pålydende.",
        )}
      </p>
      {cards.length > 0 && (
        <Select<string | null>
          label={t("Card", "Kort")}
          value={card}
          choices={[
            [null, t("Type them in", "Skriv dem inn")],
            ...cards.map((one): [string, string] => [one.id, kit.cardText(one)]),
          ]}
          onChange={pickCard}
        />
      )}
      {kit.edition.squares.map(
        (printed, square) =>
          printed.kind === "company" &&
          isListed(kit, square) && (
            <AmountRow
              key={square}
              name={kit.place(square)}
              placeholder={kit.figure(printed.price)}
              value={prices.get(square)}
              onChange={(price) => setPrices(new Map(prices).set(square, price))}
            >
              <Swatch set={kit.setAt(square)} class="chip" />
            </AmountRow>
          ),
      )}
      <NewCompany />
    </Dialog>
  );
}

export function Bankruptcy({ seat, onClose }: FormProps) {
  const desk = useDesk();
  const kit = useKit();
  const [debts, setDebts] = useState<Amounts>(new Map());
  const creditors = [...desk.playing.filter((other) => other !== seat), null];
  const next = () =>
    desk.review({
      kind: "bankruptcy",
      seat,
      heir_chooses: true,
      owes: given(debts).map(([creditor, amount]) => ({ creditor, amount })),
    });
  const who = kit.name(seat);
  return (
    <Dialog
      title={t(`${who} goes bankrupt`, `${who} går konkurs`)}
      onClose={onClose}
      footer={<Next amounts={debts} onClick={next} />}
    >
      <p class="soft">
        {t(
          `What does ${who} owe, and to whom? Leave it empty for a player who just gives up.`,
          `Hva skylder ${who}, og til hvem? La det stå tomt hvis spilleren bare gir seg.`,
        )}
      </p>
      {creditors.map((creditor) => (
        <AmountRow
          key={creditor}
          name={capital(kit.name(creditor))}
          placeholder="0"
          value={debts.get(creditor)}
          onChange={(amount) => setDebts(new Map(debts).set(creditor, amount))}
        />
      ))}
    </Dialog>
  );
}
