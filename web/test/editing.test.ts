import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Card } from "../src/api/types";
import { edited, withEffect } from "../src/studio/edits";
import { History } from "../src/studio/history";
import { merged } from "../src/studio/merging";
import { type Data, isPart, type Path, valueAt } from "../src/studio/paths";

const text = (nb: string) => ({ nb, en: nb });
const marks = { filled: [], locked: [] };
const company = (name: string, price: number) => ({
  kind: "company",
  name: text(name),
  price,
  ...marks,
  filled: ["price"],
});
const card = (id: string, fields: object) => ({
  id,
  text: text(id),
  copies: 2,
  ...marks,
  ...fields,
});
const TOWN = {
  rules: "shares",
  name: text("By"),
  currency: { smallest: 100 },
  sets: [],
  squares: [company("A", 1000), company("B", 2000), company("C", 3000)],
  cards: [
    card("go", { effect: "advance", square: 2 }),
    card("boom", { effect: "adjust", prices: [{ square: 1, price: 3000 }] }),
    card("gift", { effect: "collect", amount: 700, sponsor: { name: "S" } }),
  ],
} as unknown as Data;

function differences(one: unknown, other: unknown, path: Path = []): string[] {
  if (!isPart(one) || !isPart(other)) return one === other ? [] : [path.join("/")];
  const keys = Object.keys({ ...one, ...other });
  return keys.flatMap((key) => differences(one[key], other[key], [...path, key]));
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])("an edit names its change, and undo is exact (%d)", (seed) => {
  let state = seed;
  const below = (count: number) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const history = new History(TOWN);
  const seen = [TOWN];
  for (let step = 1; step < 60; step++) {
    const [before, square] = [history.data.value, below(3)];
    const edits: [Path, unknown][] = [
      [["squares", square, "price"], 100 * (step + 50)],
      [["squares", square, "logo"], `logo-${step}`],
      [["cards", square, "copies"], step + 2],
      [["name", "nb"], `By ${step}`],
    ];
    const [path, value] = edits[below(4)] as [Path, unknown];
    if (below(2)) history.type(path, 7, "");
    history.type(path, value, "");
    history.typing = null;
    const mayFollow = path[2] === "price" ? ["squares/./filled", "cards/1/prices/0/price"] : [];
    const others = differences(before, history.data.value).filter(
      (place) => !mayFollow.some((start) => new RegExp(`^${start}`).test(place)),
    );
    expect(others).toEqual([path.join("/")]);
    seen.push(history.data.value);
    if (!below(5)) {
      history.undo();
      seen.pop();
    }
  }
  for (const data of seen.toReversed()) {
    expect(history.data.value).toEqual(data);
    history.undo();
  }
  for (const _ of seen.slice(1)) history.redo();
  expect(history.data.value).toEqual(seen.at(-1));
});

const examples = new URL("../../tests/studio/autofill/prices.json", import.meta.url);
type Example = { was: number; adjusted: number; price: number; gives: number[] };
test.each<Example>(JSON.parse(readFileSync(examples, "utf8")))(
  "a price of $price takes others with it, as in an import",
  ({ was, adjusted, price, gives }) => {
    let data = edited(TOWN, ["squares", 1], { price: was, filled: ["mortgage"] });
    data = edited(data, ["cards", 1, "prices", 0, "price"], adjusted);
    data = edited(data, ["squares", 1, "price"], price);
    const adjustment = valueAt(data, ["cards", 1, "prices", 0, "price"]);
    expect([adjustment, valueAt(data, ["squares", 1, "mortgage"])]).toEqual(gives);
  },
);

test("a card keeps its text, copies, sponsor and amount under another effect", () => {
  const gift = TOWN.cards[2] as Card;
  expect(withEffect(TOWN, gift, "pay")).toMatchObject({ ...gift, effect: "pay" });
});

describe("two devices", () => {
  const [a, b, c] = TOWN.squares;
  const moved = edited(
    { ...TOWN, squares: [company("New", 500), c, a, b] } as Data,
    ["cards"],
    [
      { ...TOWN.cards[0], square: 1 },
      { ...TOWN.cards[1], prices: [{ square: 3, price: 3000 }] },
      TOWN.cards[2],
    ],
  );

  test("an edit finds its square on a board that the other has changed", () => {
    const mine = edited(
      edited(TOWN, ["squares", 1, "price"], 4000),
      ["squares", 2, "name"],
      text("D"),
    );
    const both = edited(
      edited(moved, ["squares", 3, "price"], 4000),
      ["squares", 1, "name"],
      text("D"),
    );
    expect(merged(TOWN, mine, moved)).toEqual({ data: both, clashes: [] });
    expect(merged(TOWN, moved, mine)).toEqual({ data: both, clashes: [] });
  });

  test("a card that one removes stays away, and one that the other adds comes", () => {
    const mine = edited(TOWN, ["cards"], TOWN.cards.slice(1));
    const theirs = edited(TOWN, ["cards"], [...TOWN.cards, card("new", {})]);
    expect(merged(TOWN, mine, theirs).data.cards.map(({ id }) => id)).toEqual([
      "boom",
      "gift",
      "new",
    ]);
  });

  test("only the field that both have changed is a clash", () => {
    const mine = edited(edited(TOWN, ["squares", 0, "price"], 1100), ["name"], text("Min"));
    const theirs = edited(TOWN, ["squares", 0, "price"], 1200);
    expect(merged(TOWN, mine, theirs, "theirs")).toEqual({
      data: edited(theirs, ["name"], text("Min")),
      clashes: [["squares", "0", "price"]],
    });
  });
});
