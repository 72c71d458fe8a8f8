import type { Action, Message, Schemas } from "../api/types";
import { stepText } from "../table/questions/Debt";
import { goodsText } from "../words/events";
import type { Kit } from "../words/kit";
import { type Both, t } from "../words/language";

const REFUSALS: Record<NonNullable<Message["reason"]>, Both> = {
  breaks_my_set: [
    "No, that would break up a set of mine.",
    "Nei, da må jeg dele opp et komplett sett.",
  ],
  needs_cash: ["No, I need that cash.", "Nei, de pengene trenger jeg."],
  gives_you_a_set: [
    "That gives you a whole set, which costs more.",
    "Da får du et komplett sett, og det koster mer.",
  ],
  too_little: ["That is too little for what you ask.", "Det er for lite for det du ber om."],
};

const WHY: Record<Schemas["Hint"]["reason"], Both> = {
  completes_set: ["It completes a set for you.", "Da får du et komplett sett."],
  blocks_rival: [
    "It keeps a rival from completing a set.",
    "Da hindrer du at en motspiller får et komplett sett.",
  ],
  builds_toward_set: [
    "You already hold part of that set.",
    "Du eier allerede en del av det settet.",
  ],
  good_value: [
    "It earns, and is good to trade with later.",
    "Det gir inntekt, og er godt å bytte med senere.",
  ],
  too_dear: ["It costs more than it is worth to you.", "Det koster mer enn det er verdt for deg."],
  keep_cash: ["You are better off keeping the cash.", "Du er bedre tjent med å beholde pengene."],
  raises_rent: [
    "Buildings raise the rent far more than they cost.",
    "Bygninger øker leien langt mer enn de koster.",
  ],
  earns_again: [
    "You can afford it, and it earns rent again.",
    "Du har råd, og da gir den leie igjen.",
  ],
  needs_cash: ["The cash can do more for you elsewhere.", "Pengene gjør mer nytte et annet sted."],
  least_missed: ["It is what you will miss least.", "Det er dette du vil savne minst."],
  cannot_pay: [
    "Nothing that you have covers the debt.",
    "Ingenting av det du har, dekker gjelden.",
  ],
  good_trade: [
    "It raises your chance of winning, and they may well accept.",
    "Det øker vinnersjansen din, og de kan godt si ja.",
  ],
  jail_is_safe: [
    "In jail you cannot land on the others' houses.",
    "I fengsel slipper du å lande på de andres hus.",
  ],
  leave_jail: ["There is more to gain outside.", "Det er mer å hente utenfor."],
  pure_luck: ["Every number is as likely as the next.", "Alle tall er like sannsynlige."],
  free_to_ask: [
    "A claim costs nothing, even if nobody owes you.",
    "Det koster ingenting å kreve, selv om ingen skylder deg noe.",
  ],
  nothing_better: ["Nothing else pays just now.", "Ingenting annet lønner seg akkurat nå."],
};

export function messageText({ text, reason }: Message): string {
  return reason ? t(...REFUSALS[reason]) : text;
}

export function whyText(hint: Schemas["Hint"]): string {
  return t(...WHY[hint.reason]);
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}\u00a0%`;
}

export function adviceText(kit: Kit, action: Action): string {
  const place = "square" in action ? kit.place(action.square) : "";
  switch (action.type) {
    case "roll":
      return t("Roll the dice", "Kast terningene");
    case "end_turn":
      return t("End your turn", "Avslutt turen");
    case "buy":
    case "want_building":
      return t("Buy it", "Kjøp");
    case "buy_share":
      return t(`Buy a share in ${place}`, `Kjøp en aksje i ${place}`);
    case "bid":
    case "bid_up_to":
      return t(`Bid up to ${kit.money(action.amount)}`, `By opp til ${kit.money(action.amount)}`);
    case "build":
      return t(`Build on ${place}`, `Bygg på ${place}`);
    case "lift":
      return t(`Lift the mortgage on ${place}`, `Hev pantet på ${place}`);
    case "mortgage":
    case "sell_building":
    case "sell_down":
    case "sell_share":
      return stepText(kit, action);
    case "auction_share":
      return t(`Auction ${place}`, `Auksjoner bort ${place}`);
    case "pay":
    case "pay_fine":
      return t("Pay", "Betal");
    case "use_jail_card":
      return t("Use your jail card", "Bruk fengselskortet");
    case "keep_mortgages":
      return t("Keep the mortgages", "Behold pantene");
    case "concede":
      return t("Concede", "Slå deg konkurs");
    case "accept_offer":
      return t("Accept the offer", "Godta tilbudet");
    case "claim":
      return t("Claim", "Krev inn");
    case "tip":
      return t(`Tip ${action.number}`, `Tipp ${action.number}`);
    case "choose_seller":
      return t(`Choose ${kit.name(action.seller)}`, `Velg ${kit.name(action.seller)}`);
    case "offer": {
      const [give, get] = [action.give, action.get].map((goods) =>
        goodsText(kit, { cash: 0, squares: [], jail_cards: 0, ...goods }),
      );
      return t(
        `Offer ${kit.name(action.to)} ${give} for ${get}`,
        `Tilby ${kit.name(action.to)} ${give} mot ${get}`,
      );
    }
    default:
      return t("Let it go", "La det gå");
  }
}
