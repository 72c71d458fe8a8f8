import type { Card } from "../api/types";
import { inLanguage, t } from "../words/language";
import { newCard } from "./effects";
import { type Data, isSame, markOf, type Path, valueAt, withValue } from "./paths";

/** With one field changed, and what must follow from it. It no longer counts as filled in. */
export function edited(data: Data, path: Path, value: unknown): Data {
  const [row, field] = markOf(path);
  const filled = valueAt(data, [...row, "filled"]) as string[] | undefined;
  let next = withValue(data, path, value);
  if (filled?.includes(field)) {
    const rest = filled.filter((name) => name !== field);
    next = withValue(next, [...row, "filled"], rest);
  }
  for (const [other, amount] of following(data, path, value)) next = withValue(next, other, amount);
  return next;
}

/** Value adjustments keep their proportions, and a made-up mortgage is half the price. */
export function following(data: Data, path: Path, price: unknown): [Path, number][] {
  const [part, place, field] = path;
  const [was, step] = [valueAt(data, path), data.currency.smallest];
  const isPrice = (value: unknown): value is number => typeof value === "number" && value > 0;
  if (part !== "squares" || field !== "price" || !isPrice(price) || !isPrice(step)) return [];
  const adjustments = data.cards.flatMap((card, index) =>
    ("prices" in card && isPrice(was) ? card.prices : []).flatMap((one, line): [Path, number][] => {
      const steps = Math.max(1, Math.round((one.price * price) / Number(was) / step));
      return one.square === place
        ? [[["cards", index, "prices", line, "price"], steps * step]]
        : [];
    }),
  );
  const mortgage: [Path, number] = [
    [part, Number(place), "mortgage"],
    Math.floor(price / 2 / step) * step,
  ];
  const isMadeUp = data.squares[Number(place)]?.filled.includes("mortgage");
  return isMadeUp ? [mortgage, ...adjustments] : adjustments;
}

/** The card keeps all that the new effect has room for, and a text that has been written for it. */
export function withEffect(data: Data, card: Card, effect: Card["effect"]): Card {
  const fresh = newCard(data, effect, card.id, card.deck);
  const isPlain = isSame(card.text, newCard(data, card.effect, card.id, card.deck).text);
  const isKept = (name: string) =>
    name !== "effect" && (name === "text" ? !isPlain : name in fresh || name === "sponsor");
  return {
    ...fresh,
    ...Object.fromEntries(Object.entries(card).filter(([name]) => isKept(name))),
    filled: card.filled.filter(isKept),
    locked: card.locked.filter(isKept),
  };
}

/** What a field belongs to. */
export function ownerOf(data: Data, [part, index]: Path): string {
  const square = part === "squares" && data.squares[Number(index)];
  if (square) return inLanguage(square.name);
  const names: Record<string, string> = {
    squares: t("The board", "Brettet"),
    cards: t("The cards", "Kortene"),
    sets: t("The series", "Seriene"),
    banknotes: t("The banknotes", "Sedlene"),
    figures: t("The money", "Pengene"),
    currency: t("The money", "Pengene"),
    publisher: t("The publisher", "Utgiveren"),
  };
  return names[String(part)] ?? t("The look", "Utseendet");
}
