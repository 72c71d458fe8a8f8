"""The two decks of cards."""

from kvartal.editions import shares, streets
from kvartal.studio.printing.wording import Data, Wording, sponsor_data
from kvartal.studio.words import card_text

Card = streets.AnyCard | shares.AnyCard


def deck(w: Wording, kind: str) -> Data:
    cards = [
        {
            "text": card_text(w.edition, card, w.language),
            "effect": effect(w, card),
            "prices": _prices(w, card),
            "sponsor": sponsor_data(card.sponsor),
        }
        for card in w.edition.cards
        if card.deck == kind
        for _ in range(card.copies)
    ]
    return {"kind": kind, "name": w.deck_name(kind), "cards": cards}


def effect(w: Wording, card: Card) -> str:
    """At a table nothing carries the card out, and its maker's text may not say what it does."""
    words = _action(w, card)
    if not getattr(card, "start_money", True):
        words += w.t(", with no start money", ", uten startpenger")
    who = {"others": w.t("All others", "Alle andre"), "everyone": w.t("Everyone", "Alle")}
    whom = who.get(getattr(card, "who", ""))
    return f"{whom}: {words}" if whom else words[0].upper() + words[1:]


def _action(w: Wording, card: Card) -> str:
    t = w.t
    if card.effect == "advance":
        place = w.place(card.square)
        return t(f"advance to {place}", f"rykk fram til {place}")
    if card.effect == "move":
        steps = abs(card.steps)
        if card.steps < 0:
            return t(f"move {steps} back", f"flytt {steps} felt tilbake")
        return t(f"move {steps} forward", f"flytt {steps} felt fram")
    if card.effect == "next_station":
        factor = card.rent_factor
        rent = t(f"; {factor} times the rent", f"; {factor} ganger leien") if factor > 1 else ""
        return t("advance to the next station", "rykk fram til neste stasjon") + rent
    if card.effect == "repairs":
        house, hotel = w.money(card.per_house), w.money(card.per_hotel)
        return t(
            f"pay {house} a house and {hotel} a hotel",
            f"betal {house} per hus og {hotel} per hotell",
        )
    amount = w.money(getattr(card, "amount", 0))
    each = t("each company share", "hver bedriftsaksje")
    if isinstance(card, shares.PerShare) and card.set:
        each = t("each share in ", "hver aksje i ") + w.set_name(card.set)
    actions = {
        "collect": (f"collect {amount}", f"motta {amount}"),
        "pay": (f"pay {amount}", f"betal {amount}"),
        "pay_each": (f"pay each player {amount}", f"betal {amount} til hver spiller"),
        "collect_from_each": (
            f"collect {amount} from each player",
            f"motta {amount} fra hver spiller",
        ),
        "next_utility": (
            f"advance to the next utility; rent is {amount} a pip",
            f"rykk fram til neste verk; leien er {amount} per øye",
        ),
        "go_to_jail": ("go straight to jail", "gå rett i fengsel"),
        "jail_card": (
            "keep this: it frees you from jail",
            "behold kortet: det får deg ut av fengsel",
        ),
        "dividend": (f"collect {amount} for {each}", f"motta {amount} for {each}"),
        "levy": (f"pay {amount} for {each}", f"betal {amount} for {each}"),
        "forced_auction": ("auction one company share", "auksjoner bort én bedriftsaksje"),
        "adjust_prices": (
            "new prices; all others return to face value",
            "nye kurser; alle andre går tilbake til pålydende",
        ),
    }
    return t(*actions[card.effect])


def _prices(w: Wording, card: Card) -> list[Data]:
    if card.effect != "adjust_prices":
        return []
    companies = [(new, w.board.squares[new.square]) for new in card.prices]
    return [
        {
            "name": w.place(new.square),
            "colour": w.colour_set(company.set)["colour"],
            "price": w.figure(new.price),
        }
        for new, company in companies
    ]
