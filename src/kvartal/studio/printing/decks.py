"""The two decks of cards."""

from kvartal.editions import shares, streets
from kvartal.studio.effects import AMOUNTS, words_for
from kvartal.studio.printing.wording import Data, Wording, sponsor_data
from kvartal.studio.words import card_text

Card = streets.AnyCard | shares.AnyCard


def deck(w: Wording, kind: str) -> Data:
    cards = [
        {
            "id": card.id,
            "squares": _named_on(card),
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


def _named_on(card: Card) -> list[int]:
    if card.effect == "adjust_prices":
        return [new.square for new in card.prices]
    return [card.square] if card.effect == "advance" else []


def effect(w: Wording, card: Card) -> str:
    """At a table nothing carries the card out, and its maker's text may not say what it does."""
    words = _action(w, card)
    if not getattr(card, "start_money", True):
        words += w.t(", with no start money", ", uten startpenger")
    who = {"others": w.t("All others", "Alle andre"), "everyone": w.t("Everyone", "Alle")}
    whom = who.get(getattr(card, "who", ""))
    return f"{whom}: {words}" if whom else words[0].upper() + words[1:]


def _action(w: Wording, card: Card) -> str:
    t, fields = w.t, card.model_dump(exclude_none=True)
    steps, factor = fields.get("steps", 0), fields.get("rent_factor", 1)
    values = {name: w.money(fields[name]) for name in AMOUNTS if name in fields}
    each_share = t("each company share", "hver bedriftsaksje")
    if "set" in fields:
        each_share = t("each share in ", "hver aksje i ") + w.set_name(fields["set"])
    printed = words_for(card.effect, steps).printed
    words = t(printed.en, printed.nb).format(
        **values, square=w.place(fields.get("square", 0)), steps=abs(steps), each_share=each_share
    )
    return words + (
        t(f"; {factor} times the rent", f"; {factor} ganger leien") if factor > 1 else ""
    )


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
