import type { Due, Schemas } from "../api/types";
import type { Kit } from "./kit";
import { housesText, t } from "./language";

type Reason = Due["reason"];

/** The causes that run on from the sum, in place of following a colon. */
const JOINTS: Partial<Record<Reason, string>> = {
  start: " ",
  start_landing: " ",
  trade: " ",
  card: ", ",
  pay_each: ", ",
  bankruptcy: ", ",
};

/** A sentence about a sum, with what it is for: "…: Skarpsno with 2 houses". */
export function withCause(kit: Kit, text: string, due: Due): string {
  return text + (JOINTS[due.reason] ?? ": ") + causeText(kit, due);
}

function causeText(kit: Kit, { reason, square, count }: Due): string {
  const place = kit.place(square ?? 0);
  switch (reason) {
    case "start":
      return t(`for passing ${place}`, `for å passere ${place}`);
    case "start_landing":
      return t(`for landing on ${place}`, `for å lande på ${place}`);
    case "card":
    case "pay_each":
      return t("as the card says", "slik kortet sier");
    case "trade":
      return t("in the trade", "i byttet");
    case "bankruptcy":
      return t("all that was left", "alt som var igjen");
    case "set_rent":
      return t(`${place} in a full set`, `${place} i fullt fargesett`);
    case "house_rent":
      return t(`${place} with ${housesText(count)}`, `${place} med ${housesText(count)}`);
    case "hotel_rent":
      return t(`${place} with a hotel`, `${place} med hotell`);
    case "station_rent":
      return count === 1
        ? place
        : t(`${place}, one of ${count} stations`, `${place}, én av ${count} stasjoner`);
    case "utility_rent":
    case "restaurant_fee":
      return t(`${place}, for a roll of ${count}`, `${place}, for et kast på ${count}`);
    case "pot":
      return t("the Free Parking pot", "potten på Gratis parkering");
    case "jail_fine":
      return t("the jail fine", "boten for å slippe ut");
    case "mortgage_fee":
      return t(`the fee on ${place}'s mortgage`, `gebyr for pantet på ${place}`);
    case "share_fee":
      return t(`${place} with one share`, `${place} med én aksje`);
    case "company_fee":
      return t(`${place} with both shares`, `${place} med begge aksjene`);
    case "series_fee":
      return t(`${place} with the whole series`, `${place} med hele fargeserien`);
    case "collision":
      return square === null
        ? t("a collision", "kollisjon")
        : t(`a collision at ${place}`, `kollisjon ved ${place}`);
    case "futurum":
      return square === null ? (kit.placeOf("futurum") ?? "Futurum") : place;
    case "tipping":
      return square === null ? t("the tipping contest", "tippekonkurransen") : place;
    default:
      return place;
  }
}

export function paymentText(kit: Kit, paid: Schemas["Paid"]): string {
  const [payer, payee] = [kit.name(paid.payer), kit.name(paid.payee)];
  const sum = kit.money(paid.amount);
  const place = kit.place(paid.square ?? 0);
  switch (paid.reason) {
    case "purchase":
      return kit.rules.purchaseText(payer, place, sum);
    case "auction":
      return t(
        `${payer} wins the auction of ${place} and pays ${payee} ${sum}`,
        `${payer} får tilslaget på ${place} og betaler ${payee} ${sum}`,
      );
    case "deal":
      return t(`${payer} is dealt ${place} for ${sum}`, `${payer} får utdelt ${place} for ${sum}`);
    case "house":
      return t(
        `${payer} builds a house on ${place} for ${sum}`,
        `${payer} bygger hus på ${place} for ${sum}`,
      );
    case "hotel":
      return t(
        `${payer} builds a hotel on ${place} for ${sum}`,
        `${payer} bygger hotell på ${place} for ${sum}`,
      );
    case "house_sale":
      return t(
        `${payee} sells a house on ${place} for ${sum}`,
        `${payee} selger et hus på ${place} for ${sum}`,
      );
    case "hotel_sale":
      return t(
        `${payee} sells the hotel on ${place} for ${sum}`,
        `${payee} selger hotellet på ${place} for ${sum}`,
      );
    case "sell_down":
      return t(
        `${payee} sells buildings on ${place} for ${sum}`,
        `${payee} selger bygninger på ${place} for ${sum}`,
      );
    case "mortgage":
      return t(`${payee} mortgages ${place} for ${sum}`, `${payee} pantsetter ${place} for ${sum}`);
    case "lift":
      return t(
        `${payer} lifts the mortgage on ${place} for ${sum}`,
        `${payer} hever pantet på ${place} for ${sum}`,
      );
    case "share_sale":
      return t(
        `${payee} sells a share in ${place} for ${sum}`,
        `${payee} selger en aksje i ${place} for ${sum}`,
      );
    default: {
      const text =
        paid.payer === null
          ? t(`${payee} gets ${sum}`, `${payee} får ${sum}`)
          : t(`${payer} pays ${payee} ${sum}`, `${payer} betaler ${payee} ${sum}`);
      return withCause(kit, text, paid);
    }
  }
}
