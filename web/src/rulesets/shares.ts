import type { Schemas } from "../api/types";
import { t } from "../words/language";
import { commonEffects } from "./commonEffects";
import { type Effects, type RuleSet, STARTING_CASH, seatsWith } from "./ruleSet";

const who = { who: "drawer" } as const;

const effects: Effects<Schemas["ShareEdition"]> = {
  ...commonEffects(who),
  dividend: {
    name: ["Get money for each share", "Få penger for hver aksje"],
    text: ["You get {amount} for each company share.", "Du får {amount} for hver bedriftsaksje."],
    fields: (amount) => ({ amount, ...who }),
  },
  levy: {
    name: ["Pay for each share", "Betal for hver aksje"],
    text: ["Pay {amount} for each company share.", "Betal {amount} for hver bedriftsaksje."],
    fields: (amount) => ({ amount, ...who }),
  },
  forced_auction: {
    name: ["Forced auction", "Tvungen auksjon"],
    text: ["Auction one of your shares.", "Auksjoner bort én av aksjene dine."],
    fields: () => who,
  },
  adjust_prices: {
    name: ["Value adjustment", "Verdijustering"],
    text: ["The prices change.", "Kursene endres."],
    fields: () => ({ prices: [], deck: "exchange" }),
  },
};

export const shares: RuleSet = {
  name: ["The share game", "Aksjespillet"],
  bundled: {
    id: "ofoten",
    copy: ["Copy Ofoten, our original board", "Kopier Ofoten, vårt eget brett"],
  },
  decks: ["chance", "exchange"],
  effects,

  lot: "share",
  holdingsField: "companies",
  lotsOnASquare: 2,
  hasBuildings: false,
  hasPrices: true,
  hasTrains: true,
  hasClassicBoard: false,

  words: {
    start: "Start",
    holdings: ["Shares", "Aksjer"],
    holdingsInBank: ["Shares", "Aksjer"],
    keepTrack: ["Keep track of shares", "Hold styr på aksjene"],
    newSquare: ["A new company", "En ny bedrift"],
  },
  explainStart: (sum) =>
    t(
      `You get ${sum("start_pay")} for passing, and ${sum("start_landing")} for landing here.`,
      `Du får ${sum("start_pay")} når du passerer, og ${sum("start_landing")} når du lander her.`,
    ),
  purchaseText: (payer, place, sum) =>
    t(
      `${payer} buys a share in ${place} for ${sum}`,
      `${payer} kjøper en aksje i ${place} for ${sum}`,
    ),

  endings: [["first_bankruptcy", ["At the first bankruptcy", "Ved første konkurs"]]],
  endingOptions: (ending, minutes) => ({ minutes, ending }),
  switches: [
    {
      option: "strict_claims",
      on: true,
      name: ["Claim your own fees", "Krev inn selv"],
      hint: [
        "As in the book: what you do not claim before the next throw is lost.",
        "Som i regelheftet: Det du ikke krever før neste kast, er tapt.",
      ],
      notInBank: true,
    },
  ],
  variants: {
    title: ["Simple variant, for under 12s", "Enkel variant, for dem under 12"],
    switches: [
      {
        option: "auctions",
        on: false,
        name: ["No auctions", "Ingen auksjoner"],
        hint: ["A declined share stays in the bank.", "En aksje du ikke kjøper, blir i banken."],
      },
      {
        option: "exchange",
        on: false,
        name: ["No Exchange cards", "Ingen børskort"],
        hint: [
          "Exchange squares draw Chance cards, and prices never change.",
          "På børsfeltene trekker du sjansekort, og kursene står fast.",
        ],
      },
    ],
    sums: [STARTING_CASH],
  },
  mostPlayers: (edition) => edition.figures.most_players,

  playerFlags: () => [
    ["missesThrow", ["Misses a throw", "Står over et kast"]],
    ["movesDouble", ["Moves double", "Flytter dobbelt"]],
  ],
  hasJailCards: false,
  position: (players) => ({
    misses_throw: seatsWith("missesThrow", players),
    moves_double: seatsWith("movesDouble", players),
  }),
};
