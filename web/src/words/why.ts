import type { Due, Schemas } from "../api/types";
import type { Background } from "./events";
import type { Kit } from "./kit";

/** The rule behind each kind of payment: in the street game, then in the share game. */
const RULES: Record<Due["reason"], string> = {
  start: "S10 A9",
  purchase: "S13 A12",
  auction: "S17 AR16",
  card: "S25 A23",
  pay_each: "SR24 AR25",
  trade: "S41 A15",
  bankruptcy: "SR23 AR26",
  deal: "S54",
  rent: "S19",
  set_rent: "SR9",
  house_rent: "S20",
  hotel_rent: "S20",
  station_rent: "S21",
  utility_rent: "S22",
  tax: "S11",
  jail_fine: "S29 S31",
  house: "S33",
  hotel: "S36",
  house_sale: "S39",
  hotel_sale: "S40",
  sell_down: "SR15",
  mortgage: "S47",
  lift: "S48",
  mortgage_fee: "S44",
  pot: "",
  start_landing: "A10",
  share_fee: "A18 AR10",
  company_fee: "A18 AR10",
  series_fee: "A18 AR10",
  restaurant_fee: "A33",
  collision: "A11",
  futurum: "A29",
  tipping: "A27",
  share_sale: "A16",
};

export function ruleOf(kit: Kit, paid: Schemas["Paid"], { card, landedOn }: Background): string {
  const isRestaurant = kit.square(paid.square ?? 0).kind === "restaurant";
  const isAtBroker = landedOn !== null && kit.square(landedOn).kind === "broker";
  switch (paid.reason) {
    case "card":
      return cardRule(kit, card);
    case "pay_each":
      return `${cardRule(kit, card)} ${RULES.pay_each}`;
    case "auction":
      return paid.payee === null ? RULES.auction : "AR17";
    case "purchase":
      return isRestaurant ? "A31" : isAtBroker ? "A26" : RULES.purchase;
    case "share_sale":
      return isRestaurant ? "A32" : RULES.share_sale;
    default:
      return RULES[paid.reason];
  }
}

export function cardRule(kit: Kit, id: string | null): string {
  const card = id ? kit.card(id) : undefined;
  if (card?.deck !== "exchange") return RULES.card;
  return card.effect === "adjust_prices" ? "A24 A25" : "A24";
}

export function auctionRule(auction: Schemas["AuctionStarted"], before: Background): string {
  if (auction.lot === "share") return auction.seller === null ? "A13 A14" : "A17 AR17";
  if (auction.lot !== "deed") return "S37 SR14";
  return before.isDeclined ? "S14 SR7" : "S52 SR27";
}
