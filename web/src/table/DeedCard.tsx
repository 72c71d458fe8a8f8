import { Fragment } from "preact";
import type { Square, View } from "../api/types";
import { companyAt, deedAt } from "../board/holdings";
import { iconOf } from "../board/icons";
import { Swatch } from "../board/Patterns";
import { type Kit, useKit } from "../words/kit";
import { housesText, t } from "../words/language";
import "./deed.css";

type Row = [label: string, value: string];

/** A deed or a share as printed, with the line that applies today marked. */
export function DeedCard({ square: number, view }: { square: number; view: View }) {
  const kit = useKit();
  const square = kit.square(number);
  const set = kit.setAt(number);
  const Icon = iconOf(square);
  const [deed, company] = [deedAt(view, number), companyAt(view, number)];
  const marked = deed?.rent_line ?? company?.fee_line;
  const price = company?.price ?? deed?.price ?? 0;
  const rows = tableOf(kit, number, view);
  if (square.kind === "street" && deed && marked === 0 && deed.rent !== square.rents[0]) {
    rows[0] = [t("Rent, full set", "Leie, fullt sett"), kit.money(deed.rent)];
  }
  return (
    <article class="deed">
      <Swatch set={set} class="deed-band" />
      <header class="row">
        {Icon && <Icon size={24} strokeWidth={1.7} aria-hidden="true" />}
        <div class="grow">
          <h3>{kit.place(number)}</h3>
          <p class="soft">
            {set?.name} · {kit.knows(`squares.${number}.price`) ? kit.money(price) : "?"}
          </p>
        </div>
      </header>
      <dl>
        {rows.map(([label, value], line) => (
          <div key={label} class={line === marked ? "today" : ""} aria-current={line === marked}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">
        {smallPrint(kit, square, company?.bank_pays ?? 0, price).map((part) => (
          <Fragment key={part}>
            <span>{part}</span>{" "}
          </Fragment>
        ))}
      </p>
    </article>
  );
}

export const owned = (line: number) => t(`${line + 1} owned`, `Eier ${line + 1}`);

export function rentLine(line: number): string {
  return line === 0 ? t("Rent", "Leie") : line < 5 ? housesText(line) : t("Hotel", "Hotell");
}

export function feeLine(line: number): string {
  const [one, both] = [t("One share", "Én aksje"), t("Both shares", "Begge aksjene")];
  return [one, both][line] ?? t("Whole series", "Hele serien");
}

function tableOf(kit: Kit, number: number, view: View): Row[] {
  const { edition, money } = kit;
  const square = kit.square(number);
  if (square.kind === "street") {
    const isQuick = "quick" in view.options && view.options.quick;
    return square.rents.map((rent, line) => [
      rentLine(line),
      isQuick && line === 4 ? "–" : money(rent),
    ]);
  }
  if (square.kind === "company") {
    return square.fees.map((fee, line) => [
      feeLine(line),
      kit.knows(`squares.${number}.fees.${line}`) ? money(fee) : "?",
    ]);
  }
  if ("restaurant_fees" in edition.figures) {
    return edition.figures.restaurant_fees.map((fees, line) => [
      owned(line),
      fees.every((_, pips) => kit.knows(`figures.restaurant_fees.${line}.${pips}`))
        ? `${kit.figure(Math.min(...fees))}–${money(Math.max(...fees))}`
        : "?",
    ]);
  }
  return square.kind === "station"
    ? edition.figures.station_rents.map((rent, line) => [owned(line), money(rent)])
    : edition.figures.utility_rents.map((rent, line) => [
        owned(line),
        t(`${money(rent)} a pip`, `${money(rent)} per øye`),
      ]);
}

function smallPrint({ money }: Kit, square: Square, bankPays: number, price: number): string[] {
  const parts = [
    square.kind === "street" && t(`House ${money(square.house)}.`, `Hus ${money(square.house)}.`),
    square.kind === "street" &&
      square.hotel !== square.house &&
      t(`Hotel ${money(square.hotel)}.`, `Hotell ${money(square.hotel)}.`),
    "mortgage" in square
      ? t(`Mortgage ${money(square.mortgage)}.`, `Pant ${money(square.mortgage)}.`)
      : t(`The bank pays ${money(bankPays)}.`, `Banken gir ${money(bankPays)}.`),
    "price" in square &&
      square.price !== price &&
      t(`Face value ${money(square.price)}.`, `Pålydende ${money(square.price)}.`),
  ];
  return parts.filter((part) => part !== false);
}
