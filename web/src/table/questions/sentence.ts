import type { Question, View } from "../../api/types";
import { lotText, winnersText } from "../../words/events";
import type { Kit } from "../../words/kit";
import { buildingText, listOf, t } from "../../words/language";
import { playerOrHost } from "../../words/notices";
import type { Session } from "../session";
import { proposalText } from "../Vote";

/** The one sentence that says who the game is waiting for, and why. */
export function sentence(kit: Kit, session: Session): string {
  const { view, table } = session;
  if (view.result) return winnersText(kit, view.result.winners);
  if (table.vote) return proposalText(kit, session, table.vote);
  if (table.awaited.length) {
    const late = listOf(table.awaited.map(kit.shortName));
    return t(`A rematch! Waiting for ${late} to come`, `Omkamp! Venter på at ${late} skal komme`);
  }
  if (table.paused) {
    const who = playerOrHost(kit, table.paused_by);
    return t(`${who} has paused the game`, `${who} har satt spillet på pause`);
  }
  const question = view.question as Question;
  const awaited = view.offers.find((offer) => offer.id === table.awaited_offer);
  if (awaited?.seat === question.seat) {
    const [who, partner] = [kit.shortName(awaited.seat), kit.shortName(awaited.to)];
    return t(
      `${who} is waiting for ${partner} to answer an offer`,
      `${who} venter på at ${partner} skal svare på et tilbud`,
    );
  }
  const [mine, theirs] = wordings(kit, view, question);
  return session.seats.includes(question.seat) && !table.seats[question.seat]?.stand_in
    ? mine
    : theirs;
}

/** As said to the one who is asked, and as said to everyone else. */
function wordings(kit: Kit, view: View, question: Question): [string, string] {
  const who = kit.shortName(question.seat);
  switch (question.type) {
    case "roll":
      if ("jail" in view && view.jail[question.seat]?.in_jail) {
        return [
          t(`You are in jail, ${who}`, `Du sitter i fengsel, ${who}`),
          t(`${who} is trying to get out of jail`, `${who} prøver å slippe ut av fengselet`),
        ];
      }
      return question.doubles
        ? [
            t(`A double! Roll again, ${who}`, `To like! Kast igjen, ${who}`),
            t(`${who} got a double and rolls again`, `${who} fikk to like og kaster igjen`),
          ]
        : [
            t(`Your turn, ${who}`, `Din tur, ${who}`),
            t(`Waiting for ${who} to roll`, `Venter på at ${who} skal kaste`),
          ];
    case "end_turn":
      return [
        t(`Anything more, ${who}?`, `Vil du gjøre noe mer, ${who}?`),
        t(`Waiting for ${who} to end the turn`, `Venter på at ${who} skal avslutte turen`),
      ];
    case "buy": {
      const lot = lotText(kit, { lot: kit.rules.lot, square: question.square });
      return [
        t(`${who}, will you buy ${lot}?`, `${who}, vil du kjøpe ${lot}?`),
        t(`${who} may buy ${lot}`, `${who} kan kjøpe ${lot}`),
      ];
    }
    case "auction": {
      const lot = lotText(kit, question);
      return [
        t(`${who}, your bid for ${lot}?`, `${who}, hva byr du på ${lot}?`),
        t(`Waiting for ${who} to bid for ${lot}`, `Venter på at ${who} skal by på ${lot}`),
      ];
    }
    case "debt": {
      const sum = kit.money(question.owed);
      return [
        t(`${who}, you owe ${sum}`, `${who}, du skylder ${sum}`),
        t(`${who} must find ${sum}`, `${who} må skaffe ${sum}`),
      ];
    }
    case "mortgages":
      return [
        t(`${who}, you take over mortgaged deeds`, `${who}, du overtar pantsatte eiendommer`),
        t(`${who} is deciding which mortgages to lift`, `${who} velger hvilke pant som skal heves`),
      ];
    case "last_building":
    case "buy_building": {
      const building = buildingText(question.building);
      return [
        t(`${who}, do you want ${building}?`, `${who}, vil du ha ${building}?`),
        t(`${who} is asked about ${building}`, `${who} får spørsmål om ${building}`),
      ];
    }
    case "place_building": {
      const building = buildingText(question.building);
      return [
        t(`${who}, where do you put ${building}?`, `${who}, hvor vil du sette ${building}?`),
        t(`${who} is placing ${building}`, `${who} plasserer ${building}`),
      ];
    }
    case "broker":
      return [
        t(`${who}, the broker offers any one share`, `${who}, megleren tilbyr én valgfri aksje`),
        t(`${who} is with the broker`, `${who} er hos megleren`),
      ];
    case "tip":
      return [
        t(`${who}, what will the die show?`, `${who}, hva tipper du at terningen viser?`),
        t(`${who} is guessing the die`, `${who} tipper et tall`),
      ];
    case "choose_seller":
      return [
        t(`${who}, who must sell next?`, `${who}, hvem må selge nå?`),
        t(`${who} is choosing who sells next`, `${who} velger hvem som må selge`),
      ];
    case "pick_share":
      return [
        t(`${who}, which share do you auction?`, `${who}, hvilken aksje auksjonerer du bort?`),
        t(`${who} must pick a share to auction`, `${who} må velge en aksje til auksjon`),
      ];
    case "last_claims":
      return [
        t(`${who}, any last claim?`, `${who}, har du noe mer å kreve?`),
        t(`${who} has a last chance to claim`, `${who} får en siste sjanse til å kreve`),
      ];
  }
}
