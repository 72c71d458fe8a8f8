import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Card, Edition, Square } from "../api/types";
import { RULE_SETS } from "../rulesets/registry";
import type { RuleSet } from "../rulesets/ruleSet";
import { figure, money } from "./amounts";
import { type Both, inLanguage, t } from "./language";

export interface Named {
  name: string | null;
  piece: number | null;
}

export interface ColourSet {
  id: string;
  name: string;
  colour: string;
  pattern: number | null;
  squares: number[];
}

export const BUILT_IN: Record<string, [id: string, name: Both, colour: string]> = {
  station: ["stations", ["Stations", "Stasjoner"], "#5d6670"],
  utility: ["utilities", ["Utilities", "Verk"], "#9aa38f"],
  restaurant: ["restaurants", ["Restaurants", "Restauranter"], "#b9a58a"],
};

/** An edition and the players at it: all that is needed to name things. */
export class Kit {
  constructor(
    readonly edition: Edition,
    readonly seats: Named[] = [],
  ) {}

  money = (amount: number): string => money(amount, this.edition.currency);
  figure = (amount: number): string => figure(amount, this.edition.currency);
  place = (square: number): string => inLanguage(this.square(square).name);
  piece = (seat: number): number => this.seats[seat]?.piece ?? seat;
  name = (seat: number | null): string =>
    seat === null ? t("the bank", "banken") : (this.seats[seat]?.name ?? "?");

  /** The name as it fits on a button or in a question. */
  shortName = (seat: number): string => {
    const letters = Array.from(this.name(seat));
    return letters.length > 16 ? `${letters.slice(0, 14).join("").trim()}…` : letters.join("");
  };

  get rules(): RuleSet {
    return RULE_SETS[this.edition.rules];
  }

  square(number: number): Square {
    return this.edition.squares[number] as Square;
  }

  /** A tax counts as one. It is 0 for a square that has none. */
  printedPrice(number: number): number {
    const square = this.square(number);
    return "price" in square ? square.price : "amount" in square ? square.amount : 0;
  }

  /** A bank that is learning a box does not yet know all its figures, such as `squares.3.price`. */
  knows(figure: string): boolean {
    return !this.edition.unknown?.includes(figure);
  }

  picture(id: string | null | undefined): string | undefined {
    return id ? this.edition.pictures?.[id] : undefined;
  }

  card(id: string): Card | undefined {
    return (this.edition.cards as Card[]).find((card) => card.id === id);
  }

  cardText(card: Card): string {
    const fields: Record<string, unknown> = card;
    return inLanguage(card.text).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = fields[name];
      if (name === "set") return this.set(String(value))?.name ?? "";
      if (name === "square") return this.place(Number(value));
      return name === "steps" ? String(Math.abs(Number(value))) : this.money(Number(value));
    });
  }

  deckName(deck: Card["deck"]): string {
    return this.placeOf(deck) ?? "";
  }

  /** The name of the first square of this kind. */
  placeOf(kind: Square["kind"]): string | undefined {
    const square = this.edition.squares.find((square) => square.kind === kind);
    return square && inLanguage(square.name);
  }

  /** The edition's colour sets, then the stations, utilities or restaurants. */
  sets(): ColourSet[] {
    return this.namedSets.value;
  }

  private readonly namedSets = computed((): ColourSet[] => {
    const where = (test: (square: Square) => boolean): number[] =>
      this.edition.squares.flatMap((square, number) => (test(square) ? [number] : []));
    const coloured = this.edition.sets.map((set, pattern) => ({
      id: set.id,
      name: inLanguage(set.name),
      colour: set.colour,
      pattern,
      squares: where((square) => "set" in square && square.set === set.id),
    }));
    const others = Object.entries(BUILT_IN).map(([kind, [id, name, colour]]) => ({
      id,
      name: t(...name),
      colour,
      pattern: null,
      squares: where((square) => square.kind === kind),
    }));
    return [...coloured, ...others].filter((set) => set.squares.length > 0);
  });

  set(id: string): ColourSet | undefined {
    return this.sets().find((set) => set.id === id);
  }

  setAt(square: number): ColourSet | undefined {
    return this.sets().find((set) => set.squares.includes(square));
  }
}

export const KitContext = createContext<Kit | null>(null);

export function useKit(): Kit {
  return useContext(KitContext) as Kit;
}
