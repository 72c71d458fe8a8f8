import type { Schemas } from "../api/types";
import { type Both, t } from "../words/language";
import { commonEffects } from "./commonEffects";
import { type Effects, type PlayerFlag, type RuleSet, STARTING_CASH, seatsWith } from "./ruleSet";

const effects: Effects<Schemas["StreetEdition"]> = {
  ...commonEffects({}),
  next_station: {
    name: ["Go to the next station", "Flytt til neste stasjon"],
    text: ["Go on to the next station.", "Flytt fram til neste stasjon."],
    fields: () => ({ rent_factor: 1 }),
  },
  next_utility: {
    name: ["Go to the next utility", "Flytt til neste verk"],
    text: [
      "Go on to the next utility. Its rent is {amount} a pip.",
      "Flytt fram til neste verk. Leien er {amount} per øye.",
    ],
    fields: (amount) => ({ amount }),
  },
  go_to_jail: {
    name: ["Go to jail", "Gå i fengsel"],
    text: ["Off to jail with you.", "Nå bærer det i fengsel."],
    fields: () => ({}),
  },
  jail_card: {
    name: ["Jail card", "Fengselskort"],
    text: [
      "Hold on to this: it frees you from jail once.",
      "Ta vare på kortet: Det får deg ut av fengsel én gang.",
    ],
    fields: () => ({}),
  },
  repairs: {
    name: ["Pay for each building", "Betal for hver bygning"],
    text: [
      "Pay {per_house} a house and {per_hotel} a hotel.",
      "Betal {per_house} per hus og {per_hotel} per hotell.",
    ],
    fields: (amount) => ({ per_house: amount, per_hotel: 4 * amount }),
  },
};

const IN_JAIL: [PlayerFlag, Both] = ["inJail", ["In jail", "I fengsel"]];
const IN_FIRST_LAP: [PlayerFlag, Both] = ["inFirstLap", ["In the first lap", "På første runde"]];

export const streets: RuleSet = {
  name: ["The street game", "Gatespillet"],
  bundled: { id: "oslo", copy: ["Copy Oslo", "Kopier Oslo"] },
  decks: ["chance", "chest"],
  effects,

  lot: "deed",
  holdingsField: "deeds",
  lotsOnASquare: 1,
  hasBuildings: true,
  hasPrices: false,
  hasTrains: false,
  hasClassicBoard: true,

  words: {
    start: "START",
    holdings: ["Holdings", "Eiendommer"],
    holdingsInBank: ["Properties", "Eiendommer"],
    keepTrack: ["Keep track of deeds and buildings", "Hold styr på skjøter og bygninger"],
    newSquare: ["A new street", "En ny gate"],
  },
  explainStart: (sum) =>
    t(
      `You get ${sum("start_pay")} each time you pass or land here.`,
      `Du får ${sum("start_pay")} hver gang du passerer eller lander her.`,
    ),
  purchaseText: (payer, place, sum) =>
    t(`${payer} buys ${place} for ${sum}`, `${payer} kjøper ${place} for ${sum}`),

  endings: [],
  endingOptions: (_, minutes) => ({ minutes }),
  switches: [
    {
      option: "quick",
      on: true,
      name: ["Quick game", "Raskt spill"],
      hint: [
        "Two deeds each to begin with, hotels after three houses, and the second bankruptcy ends it.",
        "To eiendommer hver fra start, hotell etter tre hus, og slutt ved andre konkurs.",
      ],
    },
  ],
  variants: {
    title: ["House rules", "Husregler"],
    switches: [
      {
        option: "parking_pot",
        on: true,
        name: ["Free Parking pot", "Pott på Gratis parkering"],
        hint: [
          "Taxes, fines and card payments go to whoever lands there next.",
          "Skatter, bøter og kortbetalinger går til den neste som lander der.",
        ],
      },
      {
        option: "double_start",
        on: true,
        name: ["Double pay on START", "Dobbelt på START"],
        hint: [
          "Landing exactly on START pays twice.",
          "Lander du akkurat på START, får du dobbelt.",
        ],
      },
      {
        option: "rent_in_jail",
        on: false,
        name: ["No rent from jail", "Ingen leie i fengsel"],
        hint: ["A prisoner collects nothing.", "Den som sitter inne, får ikke leie."],
        notInBank: true,
      },
      {
        option: "auctions",
        on: false,
        name: ["No auctions", "Ingen auksjoner"],
        hint: ["A declined deed stays in the bank.", "En eiendom du ikke kjøper, blir i banken."],
      },
      {
        option: "first_lap_buying",
        on: false,
        name: ["No buying in the first lap", "Ingen kjøp på første runde"],
        hint: [
          "You neither buy nor bid until you have passed START.",
          "Du kan verken kjøpe eller by før du har passert START.",
        ],
      },
      {
        option: "unlimited_buildings",
        on: true,
        name: ["Unlimited houses and hotels", "Ubegrenset med hus og hoteller"],
        hint: ["The bank never runs out.", "Banken går aldri tom."],
      },
      {
        option: "eight_players",
        on: true,
        name: ["Up to 8 players", "Opptil 8 spillere"],
        hint: ["The book allows four.", "Regelheftet tillater fire."],
      },
    ],
    sums: [
      {
        option: "parking_stake",
        name: ["The bank's stake in the pot", "Bankens innsats i potten"],
        hint: [
          "It lies on Free Parking from the start, and again after each win.",
          "Den ligger på Gratis parkering fra start, og på nytt etter hver gevinst.",
        ],
        otherwise: () => 0,
      },
      STARTING_CASH,
    ],
  },
  mostPlayers: (edition, options) => (options.eight_players ? 8 : edition.figures.most_players),

  playerFlags: (options) =>
    options.first_lap_buying === false ? [IN_JAIL, IN_FIRST_LAP] : [IN_JAIL],
  hasJailCards: true,
  position: (players, options) => ({
    in_jail: seatsWith("inJail", players).map((seat) => ({ seat })),
    jail_cards: players.map((one) => one.jailCards ?? 0),
    in_first_lap: options.first_lap_buying === false ? seatsWith("inFirstLap", players) : [],
  }),
};
