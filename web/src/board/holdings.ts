import type { Schemas, View } from "../api/types";

/** Who has a square and what stands on it, in one shape for both games. */
export interface Holding {
  square: number;
  owners: number[];
  houses: number;
  hotel: boolean;
  mortgaged: boolean;
  /** Today's price, where it can differ from the printed one. */
  price?: number | undefined;
}

export type DeedState = Pick<
  Schemas["DeedView"],
  "square" | "owner" | "houses" | "hotel" | "mortgaged"
>;
export type CompanyState = Pick<Holding, "square" | "owners" | "price">;

export function holdingsOf(
  state: { deeds: DeedState[] } | { companies: CompanyState[] },
): Holding[] {
  if ("companies" in state) {
    return once(state.companies, ({ square, owners, price }) => ({
      ...{ square, owners, price },
      ...{ houses: 0, hotel: false, mortgaged: false },
    }));
  }
  return once(state.deeds, ({ square, owner, houses, hotel, mortgaged }) => ({
    ...{ square, houses, hotel, mortgaged },
    owners: owner === null ? [] : [owner],
  }));
}

const made = new WeakMap<object, Holding[]>();

/** A move leaves a list that it does not change as it is, and so the same holdings are given. */
function once<T>(list: T[], toHolding: (item: T) => Holding): Holding[] {
  if (!made.has(list)) made.set(list, list.map(toHolding));
  return made.get(list) as Holding[];
}

export function holdingAt(holdings: Holding[], square: number): Holding | undefined {
  return holdings.find((holding) => holding.square === square);
}

export function deedAt(view: View, square: number): Schemas["DeedView"] | undefined {
  return "deeds" in view ? view.deeds.find((deed) => deed.square === square) : undefined;
}

export function companyAt(view: View, square: number): Schemas["CompanyView"] | undefined {
  return "companies" in view ? view.companies.find((one) => one.square === square) : undefined;
}

/** The seat's squares in board order, with one entry for each share. */
export function heldBy(holdings: Holding[], seat: number): number[] {
  return holdings.flatMap(({ square, owners }) =>
    owners.filter((owner) => owner === seat).map(() => square),
  );
}
