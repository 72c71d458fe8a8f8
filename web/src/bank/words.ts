import type { Schemas } from "../api/types";
import { holdingsOf } from "../board/holdings";
import { amountHint } from "../ui/fields";
import type { Kit } from "../words/kit";
import { listOf, t } from "../words/language";
import { paymentText, withCause } from "../words/payments";
import type { BankView, Draft, Payment } from "./desk";
import { correctionTexts } from "./figures";

type Flow = Pick<Payment, "payer" | "payee" | "amount">;

export function accountName(kit: Kit, account: Payment["payer"]): string {
  if (account === "pot") return t("the pot", "potten");
  return account === "pool" ? t("the unit's pool", "puljen i bankenheten") : kit.name(account);
}

/** Why an amount cannot be paid, if so. On a board in millions, a bare 250 is a slip for 250K. */
export function amountFault(kit: Kit, amount: number): string | false {
  if (Number.isNaN(amount)) return amountHint();
  const { style, smallest } = kit.edition.currency;
  const isSlip = style === "short" && amount > 0 && amount < smallest && amount % 1000 > 0;
  return isSlip && t("End the amount with K or M.", "Avslutt beløpet med K eller M.");
}

/** Who cannot afford the payments, and by how much. */
export function shortfall(kit: Kit, { players }: BankView, payments: Flow[]): string | false {
  const left = players.map(({ cash }, seat) =>
    payments.reduce(
      (sum, { payer, payee, amount }) =>
        sum + (payee === seat ? amount : 0) - (payer === seat ? amount : 0),
      cash,
    ),
  );
  const seat = left.findIndex((cash) => cash < 0);
  if (seat < 0) return false;
  const [who, sum] = [kit.name(seat), kit.money(-(left[seat] ?? 0))];
  return t(`${who} is ${sum} short.`, `${who} mangler ${sum}.`);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Who pays whom, without the amount. */
export function flowText(kit: Kit, payment: Payment): string {
  const [from, to] = [capital(accountName(kit, payment.payer)), accountName(kit, payment.payee)];
  return withWhy(kit, t(`${from} pays ${to}`, `${from} betaler ${to}`), payment);
}

function withWhy(kit: Kit, text: string, { reason, ...rest }: Payment): string {
  const isPlain = reason === "payment" || reason === "reset";
  return isPlain ? text : withCause(kit, text, { ...rest, reason, payee: null });
}

function bookedText(kit: Kit, payment: Payment, isReversal: boolean): string {
  const { payer, payee, reason } = payment;
  const isPlain = reason === "payment" || reason === "reset" || isReversal;
  if (!isPlain && typeof payer !== "string" && typeof payee !== "string") {
    return paymentText(kit, { ...payment, payer, payee, reason, type: "paid" });
  }
  const [from, to, sum] = [
    capital(accountName(kit, payer)),
    accountName(kit, payee),
    kit.money(payment.amount),
  ];
  return withWhy(kit, t(`${from} pays ${to} ${sum}`, `${from} betaler ${to} ${sum}`), payment);
}

/** What a draft does beside moving money. */
export function changeTexts(kit: Kit, { before, after }: Draft): string[] {
  if (!before || !after) return [];
  const read = ({ holdings }: Schemas["Estates"]) =>
    holdingsOf({ [kit.rules.holdingsField]: holdings } as unknown as Parameters<
      typeof holdingsOf
    >[0]);
  const [old, now] = [read(before), read(after)];
  const gains = new Map<number | null, string[]>();
  now.forEach(({ square, owners }, index) => {
    const was = old[index]?.owners ?? [];
    const count = (seats: number[], seat: number) => seats.filter((one) => one === seat).length;
    const takers: (number | null)[] = [...new Set(owners)].filter(
      (seat) => count(owners, seat) > count(was, seat),
    );
    if (owners.length < was.length) takers.push(null);
    for (const taker of takers) gains.set(taker, [...(gains.get(taker) ?? []), kit.place(square)]);
  });
  const texts = [...gains].map(([seat, places]) => {
    const [who, what] = [capital(kit.name(seat)), listOf(places)];
    return t(`${who} gets ${what}`, `${who} får ${what}`);
  });
  after.bankrupt.forEach((isOut, seat) => {
    const who = kit.name(seat);
    if (isOut && !before.bankrupt[seat]) texts.push(t(`${who} is bankrupt`, `${who} er konkurs`));
    if (!isOut && before.bankrupt[seat])
      texts.push(t(`${who} is back in the game`, `${who} er med igjen`));
  });
  if (JSON.stringify(before.prices) !== JSON.stringify(after.prices)) {
    const prices = listOf(
      after.prices.map(({ square, price }) => `${kit.place(square)} ${kit.money(price)}`),
    );
    texts.push(
      prices
        ? t(`New prices: ${prices}`, `Nye kurser: ${prices}`)
        : t("All prices are at face value", "Alle kurser står til pålydende"),
    );
  }
  return texts;
}

export function draftTexts(kit: Kit, draft: Draft, kind: string): string[] {
  const isReversal = kind === "reverse" || kind === "undo";
  const payments = draft.payments.map((payment) => bookedText(kit, payment, isReversal));
  // A purchase's own wording already says who gets what.
  const isSaid = ["buy", "auction", "deal", "manage"].includes(kind) && payments.length > 0;
  return [
    ...correctionTexts(kit, draft.corrections),
    ...payments,
    ...(isSaid ? [] : changeTexts(kit, draft)),
  ];
}

export function actorName(kit: Kit, seat: number | null): string {
  return seat === null ? t("the banker", "banksjefen") : kit.name(seat);
}

export function waitingText(kit: Kit, { waiting_for }: Schemas["Request"]): string {
  const names = listOf(waiting_for.map((seat) => actorName(kit, seat)));
  return t(`Waiting for ${names}`, `Venter på ${names}`);
}

export function everydayName(kit: Kit, { kind, square }: Schemas["Everyday"]): string {
  const start = kit.place(0) === "GO" ? "GO" : kit.rules.words.start;
  switch (kind) {
    case "start":
      return t(`Passed ${start}`, `Passerte ${start}`);
    case "start_landing":
      return t(`Landed on ${start}`, `Landet på ${start}`);
    case "tax":
      return kit.place(square ?? 0);
    case "jail_fine":
      return t("Jail fine", "Fengselsbot");
    case "pot":
      return t("Take the pot", "Ta potten");
    case "collision":
      return t("Collision", "Kollisjon");
    case "futurum":
      return kit.placeOf("futurum") ?? "Futurum";
    case "tipping_prize":
      return t("Tipped right", "Tippet riktig");
    case "tipping_loss":
      return t("Tipped wrong", "Tippet feil");
  }
}
