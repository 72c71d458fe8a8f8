import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Currency } from "../src/api/types";
import { type Language, language } from "../src/device/settings";
import { figure, money, readAmount } from "../src/words/amounts";

const MILLIONS: Currency = { smallest: 10_000, style: "short", symbol: "" };
const KRONER: Currency = { smallest: 100, style: "plain", symbol: "kr" };
const POUNDS: Currency = { smallest: 1, style: "plain", symbol: "£" };

describe("writing", () => {
  test.each<[number, Currency, string, string]>([
    [15_000_000, MILLIONS, "15M", "15M"],
    [1_500_000, MILLIONS, "1.5M", "1,5M"],
    [12_340_000, MILLIONS, "12.34M", "12,34M"],
    [990_000, MILLIONS, "990K", "990K"],
    [0, MILLIONS, "0", "0"],
    [-250_000, MILLIONS, "−250K", "−250K"],
    [45_000, KRONER, "45,000 kr", "45 000 kr"],
    [1500, POUNDS, "£1,500", "£1 500"],
  ])("%d", (amount, currency, en, nb) => {
    language.value = "en";
    expect(money(amount, currency)).toBe(en.replaceAll(" ", "\u00a0"));
    language.value = "nb";
    expect(money(amount, currency)).toBe(nb.replaceAll(" ", "\u00a0"));
  });
});

describe("reading", () => {
  const examples = new URL("../../tests/studio/lists/typed_amounts.json", import.meta.url);
  test.each(Object.entries(JSON.parse(readFileSync(examples, "utf-8"))))(
    "%j is read as the importer reads it",
    (typed, amount) => expect(readAmount(typed, "kr")).toBe(amount),
  );

  test.each<Language>(["en", "nb"])("all that is written in %s reads back", (chosen) => {
    language.value = chosen;
    for (const currency of [MILLIONS, KRONER, POUNDS]) {
      for (let units = 0; units < 30_000; units += 37) {
        const amount = units * currency.smallest;
        expect(readAmount(money(amount, currency), currency.symbol)).toBe(amount);
        expect(readAmount(figure(amount, currency))).toBe(amount);
      }
    }
  });
});
