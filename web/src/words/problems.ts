import { ApiError } from "../api/errors";
import { type Both, inLanguage, t } from "./language";

type Code = ApiError["code"];

const RELOAD: Both = [
  "That was not understood. Reload the page and try again.",
  "Dette ble ikke forstått. Last siden på nytt og prøv igjen.",
];
const OLD_LINK: Both = [
  "This device has no valid link to the game. Ask the host for a new one.",
  "Denne enheten har ingen gyldig lenke til spillet. Be verten om en ny.",
];

const PROBLEMS: Record<Code, Both> = {
  offline: [
    "The server does not answer. Check that it is running, and try again.",
    "Serveren svarer ikke. Sjekk at den kjører, og prøv igjen.",
  ],
  not_sent: [
    "There is no connection, so that was not done. Try again when it is back.",
    "Forbindelsen er borte, så dette ble ikke gjort. Prøv igjen når den er tilbake.",
  ],
  on_its_way: ["That is already on its way.", "Dette er allerede på vei."],
  still_busy: [
    "Your last tap is still on its way, so this one was not sent.",
    "Det forrige trykket er fortsatt på vei, så dette ble ikke sendt.",
  ],
  left_too_soon: [
    "You left the table before your last move was answered, so it may not have been made.",
    "Du forlot bordet før det siste trekket var besvart, så det er kanskje ikke gjort.",
  ],
  prices_changed: [
    "The prices changed while you waited, so that was not done.",
    "Kursene endret seg mens du ventet, så dette ble ikke gjort.",
  ],
  server_needed: ["That needs a Kvartal server.", "Dette krever en Kvartal-server."],
  https_needed: [
    "That needs an address that begins with https.",
    "Det krever en adresse som begynner med https.",
  ],
  browser_too_old: [
    "This browser is too old to play without a server. It takes Chrome 112, Firefox 114 or Safari 16.4.",
    "Nettleseren er for gammel til å spille uten server. Du trenger Chrome 112, Firefox 114 eller Safari 16.4.",
  ],
  download_stopped: [
    "The download stopped. Check the connection, and try again.",
    "Nedlastingen stoppet. Sjekk forbindelsen, og prøv igjen.",
  ],
  download_refused: [
    "The web host answered {status} for {file}. Try again, or reload the page.",
    "Nettstedet svarte {status} på {file}. Prøv igjen, eller last siden på nytt.",
  ],
  download_damaged: [
    "The file {file} came damaged. Try again.",
    "Filen {file} kom fram med skader. Prøv igjen.",
  ],
  engine_stopped: [
    "The game stopped by a fault. Every move that was shown is saved.",
    "Spillet stoppet på grunn av en feil. Alle trekk som ble vist, er lagret.",
  ],
  device_full: [
    "This device is full, so nothing more can be saved. Make room, and try again.",
    "Enheten er full, så ingenting mer kan lagres. Frigjør plass, og prøv igjen.",
  ],
  device_refuses: [
    "The browser refuses to save ({cause}). Allow this site to store data, and use no private window.",
    "Nettleseren nekter å lagre ({cause}). La nettstedet lagre data, og ikke bruk et privat vindu.",
  ],
  damaged_picture: ["The picture {name} is damaged.", "Bildet {name} er skadet."],
  malformed_action: RELOAD,
  malformed_request: [
    "That was not understood. Check what you typed, or reload the page.",
    "Dette ble ikke forstått. Sjekk det du skrev, eller last siden på nytt.",
  ],
  not_found: RELOAD,
  wrong_method: RELOAD,
  wrong_origin: RELOAD,
  no_token: OLD_LINK,
  wrong_token: OLD_LINK,
  no_such_seat: ["That seat is gone.", "Den plassen finnes ikke lenger."],
  game_over: ["The game is over.", "Spillet er slutt."],
  out_of_game: ["You are out of the game.", "Du er ute av spillet."],
  not_your_turn: ["It is someone else's turn.", "Det er ikke din tur."],
  not_now: ["Wait for a pause between rolls.", "Vent til det blir en pause mellom kastene."],
  not_timed: ["This game has no time limit.", "Dette spillet har ingen tidsgrense."],
  not_enough_cash: ["You do not have enough cash.", "Du har ikke nok kontanter."],
  uneven_amount: ["Use a rounder amount.", "Bruk et rundere beløp."],
  bid_too_low: ["The bid is too low.", "Budet er for lavt."],
  not_a_bidder: ["You may not bid in this auction.", "Du kan ikke by i denne auksjonen."],
  can_pay: ["You can raise the money, so you must pay.", "Du kan skaffe pengene, så du må betale."],
  not_a_choice: ["That is not one of the choices.", "Det er ikke et av valgene."],
  not_yours: ["That is not yours.", "Den er ikke din."],
  not_in_jail: ["You are not in jail.", "Du er ikke i fengsel."],
  no_jail_card: ["You have no jail card.", "Du har ikke noe fengselskort."],
  not_a_street: ["Only streets take buildings.", "Du kan bare bygge på gater."],
  set_incomplete: ["You need the whole set to build.", "Du må eie hele fargesettet for å bygge."],
  set_mortgaged: ["Lift the set's mortgages first.", "Hev pantet i fargesettet først."],
  set_has_buildings: ["Sell the set's buildings first.", "Selg bygningene i fargesettet først."],
  build_evenly: ["Build on the other streets first.", "Bygg på de andre gatene først."],
  sell_evenly: ["Sell from the other streets first.", "Selg fra de andre gatene først."],
  has_hotel: ["It is fully built.", "Her er det fullt utbygd."],
  no_buildings: ["There is nothing to sell.", "Her er det ingenting å selge."],
  no_houses_left: ["The bank has too few houses.", "Banken har for få hus."],
  no_hotels_left: ["The bank has no hotels left.", "Banken er tom for hoteller."],
  no_shortage: ["Sell one building at a time.", "Selg én bygning om gangen."],
  already_mortgaged: ["It is already mortgaged.", "Den er allerede pantsatt."],
  not_mortgaged: ["It is not mortgaged.", "Den er ikke pantsatt."],
  not_for_sale: ["The bank does not have that.", "Den har ikke banken."],
  first_lap: [
    "Nobody buys before they have passed START.",
    "Ingen kan kjøpe før de har passert START.",
  ],
  no_such_offer: ["That offer no longer stands.", "Det tilbudet gjelder ikke lenger."],
  no_such_partner: ["Choose a player who is still in.", "Velg en spiller som fortsatt er med."],
  nothing_traded: ["A trade needs more than cash.", "Et bytte må gjelde mer enn penger."],
  goods_not_held: ["Something here has changed hands.", "Noe her har skiftet eier."],
  partner_lacks_cash: ["The other player lacks the cash.", "Den andre har ikke nok kontanter."],
  debt_not_covered: ["The debt could not be paid after that.", "Da kan ikke gjelden betales."],
  claims_automatic: ["Fees are collected automatically.", "Betalingen kreves inn automatisk."],
  overdraft: ["The account does not hold that much.", "Det står ikke så mye på kontoen."],
  banker_needed: ["Only the banker can do that.", "Bare banksjefen kan gjøre det."],
  holdings_not_kept: ["This bank keeps money alone.", "Denne banken holder bare styr på penger."],
  roll_needed: ["Roll, and say what it shows.", "Kast, og oppgi hva det ble."],
  nothing_to_pay: ["There is nothing to pay.", "Det er ingenting å betale."],
  changed_since: [
    "That has changed since. Undo the later entries first.",
    "Dette har endret seg siden. Gjør om de nyere føringene først.",
  ],
  no_such_line: ["That entry cannot be reversed.", "Den føringen kan ikke gjøres om."],
  no_auction: ["The rules hold no auction for that.", "Etter reglene blir det ingen auksjon."],
  requests_open: [
    "A request is still waiting. Confirm or decline it first.",
    "En forespørsel venter fortsatt. Bekreft eller avslå den først.",
  ],
  fees_unpaid: [
    "The fees on the bankrupt's mortgages must be paid first.",
    "Gebyrene for pantet fra konkursboet må betales først.",
  ],
  figure_needed: [
    "The bank does not know that figure yet. Copy it from the box first.",
    "Banken kjenner ikke det beløpet ennå. Skriv det av fra esken først.",
  ],
  series_full: [
    "That series has no room for one more. Check how many companies it has.",
    "Serien har ikke plass til én til. Sjekk hvor mange bedrifter den har.",
  ],
  box_full: [
    "The box has no room for more companies.",
    "Esken har ikke plass til flere bedrifter.",
  ],
  auction_running: ["Finish the auction first.", "Gjør ferdig auksjonen først."],
  pool_not_empty: [
    "Collect the unit's pool first: insert a card and press IN.",
    "Hent pengene i puljen først: Sett inn et kort og trykk INN.",
  ],
  wrong_face: ["The banker has switched the bank.", "Banksjefen har byttet visning."],
  bad_input: [
    "That cannot be used. Check what you entered.",
    "Dette kan ikke brukes. Sjekk det du la inn.",
  ],
  too_large: ["That is too large.", "Dette er for stort."],
  too_many_requests: ["Too many tries. Wait a minute.", "For mange forsøk. Vent et minutt."],
  over_quota: [
    "You have saved more than {megabytes} MB today, which is this server's limit.",
    "Du har lagret over {megabytes} MB i dag, og det er grensen på denne serveren.",
  ],
  too_slow: [
    "The file stopped on its way. Check the connection, and try again.",
    "Filen stoppet på veien. Sjekk forbindelsen, og prøv igjen.",
  ],
  seat_needed: ["Only a player can do that.", "Bare en spiller kan gjøre det."],
  host_needed: ["Only the host can do that.", "Bare verten kan gjøre det."],
  no_such_game: ["There is no such game here.", "Det spillet finnes ikke her."],
  no_such_code: [
    "No game has that code. Check it again.",
    "Ingen spill har den koden. Sjekk at den er riktig.",
  ],
  stale: [
    "The game had moved on, so that was not done.",
    "Spillet hadde gått videre, så dette ble ikke gjort.",
  ],
  paused: ["The game is paused.", "Spillet står på pause."],
  not_started: ["The game has not started.", "Spillet har ikke begynt."],
  already_started: ["The game has already started.", "Spillet er allerede i gang."],
  not_over: ["The game is not over.", "Spillet er ikke slutt."],
  wrong_kind: RELOAD,
  help_is_off: ["This table plays without hints.", "Dette bordet spiller uten hint."],
  table_full: ["Every seat is taken.", "Alle plassene er tatt."],
  name_taken: ["Another player is called {name}.", "En annen spiller heter {name}."],
  piece_taken: ["That piece is taken. Pick another.", "Den brikken er tatt. Velg en annen."],
  not_a_person: ["No person has that seat.", "Det sitter ingen person på den plassen."],
  bot_standing_in: ["A bot is playing for you.", "En bot spiller for deg."],
  nothing_to_undo: ["There is nothing to undo.", "Det er ingenting å angre."],
  vote_running: ["Wait until the vote is over.", "Vent til avstemningen er over."],
  no_such_vote: ["That vote is over.", "Den avstemningen er over."],
  host_present: [
    "The host decides that, until they have been away for a minute.",
    "Det bestemmer verten, til verten har vært borte i ett minutt.",
  ],
  player_present: ["That player is here.", "Den spilleren er her."],
  store_unavailable: [
    "The server cannot save just now. The game is safe; try again soon.",
    "Serveren får ikke lagret akkurat nå. Spillet er trygt; prøv igjen snart.",
  ],
  no_such_edition: ["There is no such edition here.", "Den utgaven finnes ikke her."],
  maker_needed: [
    "Only its maker can open this edition.",
    "Bare den som lagde utgaven, kan åpne den.",
  ],
  changed_elsewhere: [
    "The edition has been changed in another window.",
    "Utgaven er endret i et annet vindu.",
  ],
  no_such_job: [
    "That result is no longer kept. Run it again.",
    "Resultatet er ikke lagret lenger. Kjør det på nytt.",
  ],
  job_failed: [
    "The job stopped before it was done. Try again.",
    "Jobben stoppet før den var ferdig. Prøv igjen.",
  ],
  damaged_edition: [
    "This edition's saved data is damaged.",
    "De lagrede dataene for utgaven er skadet.",
  ],
  damaged_game: ["This game's saved data is damaged.", "De lagrede dataene for spillet er skadet."],
};

export function reasonText(code: Code, figures: ApiError["figures"] = {}): string {
  return t(...PROBLEMS[code]).replace(/\{(\w+)\}/g, (_, name: string) => String(figures[name]));
}

export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t(...RELOAD);
  if (error.messages.length) return error.messages.map(inLanguage).join("\n");
  return reasonText(error.code, error.figures);
}
