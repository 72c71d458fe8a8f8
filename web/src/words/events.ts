import type { GameEvent, Goods, Schemas } from "../api/types";
import type { Kit } from "./kit";
import { buildingText, listOf, t } from "./language";
import { paymentText } from "./payments";
import { auctionRule, cardRule, ruleOf } from "./why";

/** A line of the log. `rule` holds the ids that explain it, for either game. */
export interface Line {
  text: string;
  seat: number | null;
  rule?: string;
}

export function goodsText(kit: Kit, goods: Goods): string {
  const cards = goods.jail_cards;
  const items = [
    ...[...new Set(goods.squares)].map((square) => {
      const count = goods.squares.filter((other) => other === square).length;
      return count > 1 ? `${count} × ${kit.place(square)}` : kit.place(square);
    }),
    ...(cards ? [t(`${cards} × jail card`, `${cards} × fengselskort`)] : []),
    ...(goods.cash ? [kit.money(goods.cash)] : []),
  ];
  return items.length ? listOf(items) : t("nothing", "ingenting");
}

export function lotText(kit: Kit, { lot, square }: { lot: string; square: number }): string {
  if (lot === "deed") return kit.place(square);
  if (lot !== "share") return buildingText(lot);
  return t(`a share in ${kit.place(square)}`, `en aksje i ${kit.place(square)}`);
}

export function winnersText(kit: Kit, winners: number[]): string {
  const names = listOf(winners.map(kit.name));
  return winners.length === 1
    ? t(`${names} wins!`, `${names} vinner!`)
    : t(`${names} share the win!`, `${names} deler seieren!`);
}

/** What led up to an event, where the rule behind it depends on that. */
export interface Background {
  card: string | null;
  landedOn: number | null;
  isDeclined: boolean;
}

export const NO_BACKGROUND: Background = { card: null, landedOn: null, isDeclined: false };

export function withEvent(before: Background, event: GameEvent): Background {
  return {
    card: event.type === "card_drawn" ? event.card : before.card,
    landedOn: event.type === "moved" ? event.square : before.landedOn,
    isDeclined: event.type === "declined",
  };
}

/** Null for an event that another line already covers. */
export function lineOf(kit: Kit, event: GameEvent, background = NO_BACKGROUND): Line | null {
  const seat = "seat" in event ? event.seat : null;
  const who = kit.name(seat);
  const line = (text: string, rule?: string): Line => ({ text, seat, ...(rule ? { rule } : {}) });
  switch (event.type) {
    case "handed_over":
      return null;
    case "turn_started":
      return line(
        t(`${who}'s turn, round ${event.round}`, `Runde ${event.round}: ${who} har turen`),
      );
    case "rolled": {
      const dice = event.dice.join(" + ");
      return event.purpose === "opening"
        ? line(
            t(`${who} rolls ${dice} to see who starts`, `${who} kaster ${dice} om å begynne`),
            "S6 A6",
          )
        : line(t(`${who} rolls ${dice}`, `${who} kaster ${dice}`));
    }
    case "moved":
      return line(
        t(
          `${who} lands on ${kit.place(event.square)}`,
          `${who} lander på ${kit.place(event.square)}`,
        ),
      );
    case "paid":
      return {
        text: paymentText(kit, event),
        seat: event.payer ?? event.payee,
        rule: ruleOf(kit, event, background),
      };
    case "declined":
      return line(
        t(
          `${who} does not buy ${kit.place(event.square)}`,
          `${who} kjøper ikke ${kit.place(event.square)}`,
        ),
      );
    case "auction_started":
      return line(
        t(`Auction: ${lotText(kit, event)}`, `Auksjon: ${lotText(kit, event)}`),
        auctionRule(event, background),
      );
    case "bid":
      return line(
        t(`${who} bids ${kit.money(event.amount)}`, `${who} byr ${kit.money(event.amount)}`),
      );
    case "passed":
      return line(t(`${who} passes`, `${who} melder pass`));
    case "auction_ended":
      if (event.winner === null) return line(t("Nobody bids", "Ingen byr"), "S18 AR16");
      return event.amount ? null : { ...wonForNothing(kit, event), rule: "A14 AR2" };
    case "card_drawn": {
      const card = kit.card(event.card);
      const text = card ? kit.cardText(card) : "";
      const deck = card ? kit.deckName(card.deck) : "";
      return line(
        t(`${who} draws from ${deck}: “${text}”`, `${who} trekker fra ${deck}: «${text}»`),
        cardRule(kit, event.card),
      );
    }
    case "debt_opened":
      return line(
        t(
          `${who} owes ${kit.money(event.amount)} and is short of cash`,
          `${who} skylder ${kit.money(event.amount)} og mangler kontanter`,
        ),
        "S49 A34",
      );
    case "offer_made": {
      const { offer } = event;
      const [from, to] = [kit.name(offer.seat), kit.name(offer.to)];
      const [give, get] = [goodsText(kit, offer.give), goodsText(kit, offer.get)];
      const text = t(
        `${from} offers ${to} ${give} for ${get}`,
        `${from} tilbyr ${to} ${give} mot ${get}`,
      );
      const lifted = listOf(offer.lift.map(kit.place));
      const lifts =
        lifted && t(`, and lifts the mortgage on ${lifted}`, `, og hever pantet på ${lifted}`);
      return { text: text + lifts, seat: offer.seat };
    }
    case "offer_closed":
      return closedOffer(kit, event);
    case "resigned":
      return line(t(`${who} resigns`, `${who} gir seg`), "SR29 SR35 AR26 AR30");
    case "bankrupt":
      return line(
        t(`${who} is bankrupt`, `${who} er konkurs`),
        `${event.creditor === null ? "S52" : "S51"} A35 AR26`,
      );
    case "time_ran_out":
      return line(
        t("No more rolls: wealth is to be counted", "Ingen flere kast: formuene skal telles opp"),
        "SR32 AR28",
      );
    case "game_ended":
      return line(winnersText(kit, event.result.winners));
    case "undone":
      return line(t(`${who} undoes a move`, `${who} angrer et trekk`));
    case "jailed":
      return event.cause === "doubles"
        ? line(
            t(
              `${who} goes to jail for three doubles`,
              `${who} må i fengsel etter to like tre ganger`,
            ),
            "S9",
          )
        : line(t(`${who} goes to jail`, `${who} må i fengsel`), "S27");
    case "released":
      return event.cause === "card"
        ? line(t(`${who} uses a jail card`, `${who} bruker et fengselskort`), "S29")
        : line(t(`${who} leaves jail`, `${who} slipper ut av fengselet`), "S29 S30 S31");
    case "building_requested":
      return line(
        t(
          `${who} asks for ${buildingText(event.building)}`,
          `${who} ber om ${buildingText(event.building)}`,
        ),
        "S37 SR14",
      );
    case "building_wanted":
      return line(t(`${who} wants it too`, `${who} vil også ha det`));
    case "tipped":
      return line(t(`${who} guesses ${event.number}`, `${who} tipper ${event.number}`));
    case "next_throw":
      return event.effect === "missed"
        ? line(t(`${who} must miss a throw`, `${who} må stå over et kast`), "A28")
        : line(
            t(`${who}'s next throw goes twice as far`, `${who} flytter dobbelt på neste kast`),
            "A30",
          );
    case "throw_missed":
      return line(t(`${who} misses a throw`, `${who} står over et kast`), "AR8");
    case "claimed":
      return event.claims
        ? line(t(`${who} claims payment`, `${who} krever betaling`), "A21")
        : line(t(`${who} claims, but nobody owes`, `${who} krever, men ingen skylder noe`), "AR13");
  }
}

function wonForNothing(kit: Kit, event: Schemas["AuctionEnded"]): Line {
  const [who, lot] = [kit.name(event.winner), lotText(kit, event)];
  const text = t(`${who} gets ${lot} for nothing`, `${who} får ${lot} gratis`);
  return { text, seat: event.winner };
}

function closedOffer(kit: Kit, { offer, outcome }: Schemas["OfferClosed"]): Line | null {
  const [from, to] = [kit.name(offer.seat), kit.name(offer.to)];
  switch (outcome) {
    case "accepted":
      return {
        text: t(`${to} accepts ${from}'s offer`, `${to} godtar tilbudet fra ${from}`),
        seat: offer.to,
        rule: "S41 A15",
      };
    case "declined":
      return {
        text: t(`${to} declines ${from}'s offer`, `${to} avslår tilbudet fra ${from}`),
        seat: offer.to,
      };
    case "withdrawn":
      return {
        text: t(`${from} withdraws the offer to ${to}`, `${from} trekker tilbudet til ${to}`),
        seat: offer.seat,
      };
    case "lapsed":
      return {
        text: t(`${from}'s offer to ${to} lapses`, `Tilbudet fra ${from} til ${to} faller bort`),
        seat: offer.seat,
        rule: "SR20 AR23",
      };
    case "countered":
      return null;
  }
}
