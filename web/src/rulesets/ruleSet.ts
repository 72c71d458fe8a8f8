import type { Card, Edition, Options } from "../api/types";
import type { Both } from "../words/language";

/** All in which the screens differ from one rule set to another. */
export interface RuleSet {
  name: Both;
  /** The edition that the studio offers to copy. */
  bundled: { id: string; copy: Both };
  decks: Card["deck"][];
  effects: Partial<Record<Card["effect"], Effect>>;

  /** What a player buys, and the field of a view that lists them. */
  lot: "deed" | "share";
  holdingsField: "deeds" | "companies";
  /** How many can be owned on each square of a colour set. */
  lotsOnASquare: number;
  hasBuildings: boolean;
  hasPrices: boolean;
  hasTrains: boolean;
  /** Most boxes have the same board, in other money and with other names. */
  hasClassicBoard: boolean;

  words: {
    start: string;
    holdings: Both;
    holdingsInBank: Both;
    keepTrack: Both;
    newSquare: Both;
  };
  explainStart(sum: (figure: "start_pay" | "start_landing") => string): string;
  purchaseText(payer: string, place: string, sum: string): string;

  /** Those beside the last survivor and the clock. */
  endings: [ending: string, name: Both][];
  endingOptions(ending: string, minutes: number | null): Options;
  switches: Switch[];
  variants: { title: Both; switches: Switch[]; sums: Sum[] };
  mostPlayers(edition: Edition, options: Options): number;

  /** What can be said of each player in a position to start from, beside cash and square. */
  playerFlags(options: Options): [flag: PlayerFlag, name: Both][];
  hasJailCards: boolean;
  position(players: PlayerDraft[], options: Options): Record<string, unknown>;
}

export interface Effect {
  /** What the maker picks it by. */
  name: Both;
  /** The text and the fields that a new card begins with. */
  text: Both;
  fields(amount: number): object;
}

export type Effects<E extends Edition> = Record<E["cards"][number]["effect"], Effect>;

/** It is off unless the option has the value `on`. */
export interface Switch {
  option: string;
  on: boolean;
  name: Both;
  hint: Both;
  /** At a real table, some rules are the players' own business. */
  notInBank?: boolean;
}

/** An option that is an amount, or null for as in the book. */
export interface Sum {
  option: string;
  name: Both;
  hint: Both;
  /** What holds while it is empty. */
  otherwise(edition: Edition): number;
}

export const STARTING_CASH: Sum = {
  option: "starting_cash",
  name: ["Starting cash", "Startkapital"],
  hint: [
    "A house rule. Less cash gives a shorter game.",
    "En husregel. Mindre penger gir et kortere spill.",
  ],
  otherwise: (edition) => edition.figures.starting_cash,
};

export type PlayerFlag = "inJail" | "inFirstLap" | "missesThrow" | "movesDouble";

export interface PlayerDraft extends Partial<Record<PlayerFlag, boolean>> {
  cash?: number | null;
  square?: number;
  jailCards?: number;
}

export function seatsWith(flag: PlayerFlag, players: PlayerDraft[]): number[] {
  return players.flatMap((player, seat) => (player[flag] ? [seat] : []));
}
