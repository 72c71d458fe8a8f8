import { computed } from "@preact/signals";
import type { Currency } from "../api/types";
import { language } from "../device/settings";

const NO_BREAK = "\u00a0";
const numbers = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 6 }));

/** The figure alone, always exact: 1.5M, 250K, 45 000. */
export function figure(amount: number, currency: Currency): string {
  const size = Math.abs(amount);
  const short = currency.style === "short";
  const [unit, suffix] =
    short && size >= 1e6 ? [1e6, "M"] : short && size >= 1e3 ? [1e3, "K"] : [1, ""];
  const digits = numbers.value.format(size / unit);
  return `${amount < 0 ? "−" : ""}${digits}${suffix}`;
}

export function money(amount: number, currency: Currency): string {
  const digits = figure(amount, currency);
  if (!currency.symbol) return digits;
  const isSign = !/\p{L}/u.test(currency.symbol);
  return /[£$]$/.test(currency.symbol) || (isSign && language.value === "en")
    ? `${amount < 0 ? "−" : ""}${currency.symbol}${figure(Math.abs(amount), currency)}`
    : `${digits}${NO_BREAK}${currency.symbol}`;
}

const CURRENCY = String.raw`(?:kroner|kr\.?|nok|sek|dkk|eur|usd|gbp|[$€£])?`;
const UNIT = String.raw`(?:(k|tusen|thousands?|tnok|tkr|knok)|(m|mill?\.?|million(?:er|s)?|mnok|mkr))?`;
const AMOUNT = new RegExp(
  String.raw`^${CURRENCY} ?\+?([\d.,' ]*\d)(?:e([+-]?\d\d?))?(?:[.,:] ?-+)? ?${UNIT} ?${CURRENCY}(?:,-)?$`,
);
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const DECIMAL = /^(\d*)(?:[.,](\d+))?$/;
const LARGEST_AMOUNT = 1e12;

/** Reads an amount as the studio's importer does. Null if it is no whole amount. */
export function readAmount(typed: string, symbol = ""): number | null {
  const text = plain(typed);
  const found = AMOUNT.exec(text) ?? AMOUNT.exec(text.replace(plain(symbol), "").trim());
  const [, digits, power, thousands, millions] = found ?? [];
  if (digits === undefined) return null;
  const [grouped, decimal] = [GROUPED.exec(digits.trim()), DECIMAL.exec(digits.trim())];
  // Alone, 1.500 is 1500, and 1.500M is 1.5M. But 1.500K could be either.
  if (grouped && decimal && thousands) return null;
  const isGrouped = grouped && !(decimal && (millions || power));
  const [whole, fraction] = isGrouped ? [grouped[1], grouped[3]] : [decimal?.[1], decimal?.[2]];
  if (whole === undefined) return null;
  const places = Number(power ?? 0) + (millions ? 6 : thousands ? 3 : 0);
  const amount = Number(`0${whole.replace(/\D/g, "")}.${fraction ?? 0}e${places}`);
  return Number.isInteger(amount) && amount <= LARGEST_AMOUNT ? amount : null;
}

function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2013\u2014\u2212]/g, "-")
    .replace(/\u2019/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}
