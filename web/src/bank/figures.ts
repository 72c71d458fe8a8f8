import type { Schemas, Text } from "../api/types";
import { feeLine, owned, rentLine } from "../table/DeedCard";
import type { Kit } from "../words/kit";
import { type Both, inLanguage, t } from "../words/language";

/** The series of the squares that wait for a company. */
export const SPARE = "spare";

export function takesCompanies(kit: Kit): boolean {
  return kit.edition.sets.some(({ id }) => id === SPARE);
}

/** A restaurant is on the list from the start, but a company only once its share is copied. */
export function isListed(kit: Kit, square: number): boolean {
  return kit.square(square).kind !== "company" || kit.knows(`squares.${square}.price`);
}

const ON_A_SQUARE: Record<string, Both> = {
  price: ["Price", "Pris"],
  amount: ["Tax", "Skatt"],
  mortgage: ["Mortgage", "Pant"],
  house: ["A house costs", "Et hus koster"],
  hotel: ["A hotel costs", "Et hotell koster"],
};
const OF_THE_BOX: Record<string, Both> = {
  start_pay: ["For passing the start", "For å passere start"],
  start_landing: ["For landing on the start", "For å lande på start"],
  jail_fine: ["Jail fine", "Fengselsbot"],
  collision: ["Collision", "Kollisjon"],
  futurum: ["Futurum", "Futurum"],
  tipping_prize: ["Tipped right", "Tippet riktig"],
  tipping_loss: ["Tipped wrong", "Tippet feil"],
  restaurant_buyback: ["The bank pays for a restaurant", "Banken gir for en restaurant"],
  opening_bid: ["Opening bid", "Laveste bud"],
  least_raise: ["Least raise", "Minste budøkning"],
};

/** What stands at a dotted path in the box, such as `squares.3.rents.0`. */
function at(kit: Kit, figure: string): unknown {
  const step = (holder: unknown, key: string) => (holder as Record<string, unknown>)?.[key];
  return figure.split(".").reduce(step, kit.edition);
}

/** Null while it is unknown. */
export function amountOf(kit: Kit, figure: string): number | null {
  return kit.knows(figure) ? (at(kit, figure) as number) : null;
}

function amountsUnder(kit: Kit, figure: string): string[] {
  const value = at(kit, figure);
  if (Array.isArray(value)) return value.flatMap((_, n) => amountsUnder(kit, `${figure}.${n}`));
  return typeof value === "number" ? [figure] : [];
}

/** All that its deed or share says. */
export function figuresOn(kit: Kit, square: number): string[] {
  const { kind } = kit.square(square);
  const own = (...fields: string[]) => fields.map((field) => `squares.${square}.${field}`);
  return [
    ...own("price", "amount", "rents", "fees"),
    ...[`figures.${kind}_rents`, `figures.${kind}_fees`],
    ...own("house", "hotel", "mortgage"),
  ].flatMap((figure) => amountsUnder(kit, figure));
}

/** Those that are on no deed or share. */
export function everydayFigures(kit: Kit): string[] {
  const taxes = kit.edition.squares.map((_, square) => `squares.${square}.amount`);
  const all = [...Object.keys(OF_THE_BOX).map((name) => `figures.${name}`), ...taxes];
  return all.flatMap((figure) => amountsUnder(kit, figure));
}

/** As its own deed or share would label it. */
export function shortName(figure: string): string {
  const [part, name = "", ...rest] = figure.split(".");
  const [line, pips] = rest.filter((key) => /\d/.test(key)).map(Number) as [number, number];
  if (part === "squares") {
    const [field = ""] = rest;
    if (field === "rents" || field === "fees")
      return (field === "rents" ? rentLine : feeLine)(line);
    return t(...(ON_A_SQUARE[field] ?? [field, field]));
  }
  if (name === "starting_cash") return t("Starting cash", "Startkapital");
  if (name === "station_rents") return owned(line);
  if (name === "utility_rents") return `${owned(line)}, ${t("a pip", "per øye")}`;
  if (name === "restaurant_fees") return `${owned(line)}, ${t("die", "terning")} ${pips + 1}`;
  return t(...(OF_THE_BOX[name] ?? [name, name]));
}

export function figureName(kit: Kit, figure: string): string {
  const [part, name = ""] = figure.split(".");
  const tables: Record<string, string | undefined> = {
    station_rents: kit.set("stations")?.name,
    utility_rents: kit.set("utilities")?.name,
    restaurant_fees: kit.set("restaurants")?.name,
  };
  const place = part === "squares" ? kit.place(Number(name)) : tables[name];
  return place ? `${place}: ${shortName(figure).toLowerCase()}` : shortName(figure);
}

export function correctionTexts(kit: Kit, corrections: Schemas["Correction"][] = []): string[] {
  const told = corrections.flatMap(({ figure, was, now }) => {
    const [, square, field] = figure.split(".");
    if (field === "name") {
      const [old, next] = [was, now].map((name) => inLanguage(name as Text));
      const isCopied = (other: Schemas["Correction"]) =>
        other.figure === `squares.${square}.price` && (other.was === null || other.now === null);
      const hasSet = "set" in kit.square(Number(square));
      if (!hasSet || !corrections.some(isCopied))
        return t(`${old} is now called ${next}`, `${old} heter nå ${next}`);
      return old === "?"
        ? t(`${next} is added to the box`, `${next} er lagt til i esken`)
        : t(`${old} is taken out of the box`, `${old} er tatt ut av esken`);
    }
    if (typeof now !== "number" && typeof was !== "number") return [];
    const [name, sum] = [figureName(kit, figure), typeof now === "number" ? kit.money(now) : "?"];
    const before = typeof was === "number" ? kit.money(was) : "";
    return `${name} ${sum}${before && t(`, not ${before}`, `, ikke ${before}`)}`;
  });
  const isOfSeries = !told.length && corrections.length > 0;
  return isOfSeries ? [t("The series are changed", "Seriene er endret")] : told;
}
