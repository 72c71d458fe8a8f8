import type { Card, Edition } from "../api/types";
import type { Both } from "../words/language";

/** What the maker picks it by, and the text that a new card of this kind begins with. */
const EFFECTS: Record<Card["effect"], [name: Both, text: Both]> = {
  collect: [
    ["Get money from the bank", "Få penger av banken"],
    ["You get {amount}.", "Du får {amount}."],
  ],
  pay: [
    ["Pay the bank", "Betal til banken"],
    ["Pay {amount}.", "Betal {amount}."],
  ],
  pay_each: [
    ["Pay each player", "Betal hver spiller"],
    ["Give each player {amount}.", "Gi hver spiller {amount}."],
  ],
  collect_from_each: [
    ["Collect from each player", "Få penger av hver spiller"],
    ["Each player gives you {amount}.", "Hver spiller gir deg {amount}."],
  ],
  advance: [
    ["Go to a square", "Flytt til et felt"],
    ["Go on to {square}.", "Flytt fram til {square}."],
  ],
  move: [
    ["Move some squares", "Flytt noen felt"],
    ["Move {steps} squares on.", "Flytt {steps} felt fram."],
  ],
  next_station: [
    ["Go to the next station", "Flytt til neste stasjon"],
    ["Go on to the next station.", "Flytt fram til neste stasjon."],
  ],
  next_utility: [
    ["Go to the next utility", "Flytt til neste verk"],
    [
      "Go on to the next utility. Its rent is {amount} a pip.",
      "Flytt fram til neste verk. Leien er {amount} per øye.",
    ],
  ],
  go_to_jail: [
    ["Go to jail", "Gå i fengsel"],
    ["Off to jail with you.", "Nå bærer det i fengsel."],
  ],
  jail_card: [
    ["Jail card", "Fengselskort"],
    [
      "Hold on to this: it frees you from jail once.",
      "Ta vare på kortet: Det får deg ut av fengsel én gang.",
    ],
  ],
  repairs: [
    ["Pay for each building", "Betal for hver bygning"],
    [
      "Pay {per_house} a house and {per_hotel} a hotel.",
      "Betal {per_house} per hus og {per_hotel} per hotell.",
    ],
  ],
  dividend: [
    ["Get money for each share", "Få penger for hver aksje"],
    ["You get {amount} for each company share.", "Du får {amount} for hver bedriftsaksje."],
  ],
  levy: [
    ["Pay for each share", "Betal for hver aksje"],
    ["Pay {amount} for each company share.", "Betal {amount} for hver bedriftsaksje."],
  ],
  forced_auction: [
    ["Forced auction", "Tvungen auksjon"],
    ["Auction one of your shares.", "Auksjoner bort én av aksjene dine."],
  ],
  adjust_prices: [
    ["Value adjustment", "Verdijustering"],
    ["The prices change.", "Kursene endres."],
  ],
};

const COMMON = ["collect", "pay", "pay_each", "collect_from_each", "advance", "move"] as const;
const OWN = {
  streets: ["next_station", "next_utility", "go_to_jail", "jail_card", "repairs"],
  shares: ["dividend", "levy", "forced_auction", "adjust_prices"],
} as const;

export function effectsOf(edition: Edition): [Card["effect"], Both][] {
  return [...COMMON, ...OWN[edition.rules]].map((effect) => [effect, EFFECTS[effect][0]]);
}

/** A card with this effect, and starting values for the fields that it has. */
export function newCard(
  edition: Edition,
  effect: Card["effect"],
  id: string,
  deck: Card["deck"],
): Card {
  const amount = edition.currency.smallest * 10;
  const who = edition.rules === "shares" ? { who: "drawer" } : {};
  const fields: Record<Card["effect"], object> = {
    collect: { amount, ...who },
    pay: { amount, ...who },
    pay_each: { amount },
    collect_from_each: { amount },
    advance: { square: 0, start_money: true, ...who },
    move: { steps: 3, start_money: true, ...who },
    next_station: { rent_factor: 1 },
    next_utility: { amount },
    go_to_jail: {},
    jail_card: {},
    repairs: { per_house: amount, per_hotel: 4 * amount },
    dividend: { amount, ...who },
    levy: { amount, ...who },
    forced_auction: who,
    adjust_prices: { prices: [], deck: "exchange" },
  };
  const [en, nb] = EFFECTS[effect][1];
  return {
    id,
    deck,
    effect,
    copies: 1,
    text: { nb, en },
    filled: [],
    locked: [],
    ...fields[effect],
  } as unknown as Card;
}

export function unusedId(start: string, rows: { id: string }[]): string {
  let number = rows.length + 1;
  while (rows.some((row) => row.id === `${start}-${number}`)) number++;
  return `${start}-${number}`;
}
