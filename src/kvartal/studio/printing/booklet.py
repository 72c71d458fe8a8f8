"""The rule booklet: the texts in booklets/, with the edition's own figures and names."""

import tomllib

from kvartal.studio.printing import money
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.box import box_for
from kvartal.studio.printing.wording import Data, Wording

OTHERS = {
    "station": ("Stations", "Stasjoner"),
    "utility": ("Utilities", "Verk"),
    "restaurant": ("Restaurants", "Restauranter"),
}
NOT_MONEY = ("most_players", "mortgage_interest", "full_set_factor", "houses", "hotels")


def booklet(w: Wording) -> Data:
    texts = tomllib.loads(box_for(w.edition.rules).booklet.read_text(encoding="utf-8"))
    example = box_for(w.edition.rules).example(w, w.edition)
    values, features = _values(w) | example, _features(w)

    def worded(rules: list[Data]) -> list[str]:
        kept = [rule for rule in rules if features.issuperset(rule.get("when", []))]
        return [rule[w.language].format_map(values) for rule in kept]

    sections = [
        {"title": section[w.language], "rules": worded(section["rules"])}
        for section in texts["sections"]
    ]
    explained = {}
    for square in w.edition.squares:
        if square.kind in texts["squares"]:
            shown = square_data(w, square)
            own = {"amount": shown["price"]}
            rule = texts["squares"][square.kind][w.language].format_map(values | own)
            explained[shown["name"], rule] = shown | {"rule": rule}
    return {
        "goal": texts["goal"][w.language],
        "sections": [section for section in sections if section["rules"]],
        "terms": [term.split(": ", 1) for term in worded(texts["terms"])],
        "example": worded(texts["example"]) if example else [],
        "squares": list(explained.values()),
        "for_sale": _for_sale(w),
        "has_accounts": not money.has_notes(w.edition),
    }


def contents(w: Wording) -> list[str]:
    """What is in the box."""
    edition = w.edition
    players = edition.figures.most_players

    def some(count: int, en: str, nb_one: str, nb_many: str, of: str = "") -> list[str]:
        noun = w.t(en, nb_one) if count == 1 else w.t(f"{en}s", nb_many)
        return [f"{count}\xa0{noun}{of}"] if count else []

    parts = [w.t("1\xa0board", "1\xa0brett"), w.t("2\xa0dice", "2\xa0terninger")]
    for pieces in box_for(edition.rules).pieces(w, edition):
        parts += some(*pieces)
    for deck in w.decks:
        parts += some(w.deck_size(deck), "card", "kort", "kort", f" ({w.deck_name(deck)})")
    if money.has_notes(edition):
        notes = sum(note["count"] for note in money.notes(w))
        return parts + some(notes, "banknote", "seddel", "sedler")
    return parts + some(players, "bank card", "bankkort", "bankkort")


def _values(w: Wording) -> dict[str, object]:
    edition = w.edition
    figures = edition.figures.model_dump()
    values: dict[str, object] = {
        name: value if name in NOT_MONEY else w.money(value)
        for name, value in figures.items()
        if isinstance(value, int)
    }
    for kind in ("station", "utility"):
        rents = figures.get(f"{kind}_rents", [])[: w.count(kind)]
        values[f"{kind}_rents"] = "; ".join(
            w.t(f"{w.money(rent)} with {n}", f"{w.money(rent)} med {n}")
            for n, rent in enumerate(rents, 1)
        )
    hand = reversed(money.starting_hand(edition).items())
    return values | {
        "start": w.place(0),
        "jail": next((w.text(s.name) for s in edition.squares if s.kind == "jail"), ""),
        "smallest": w.money(edition.currency.smallest),
        "hand": ", ".join(
            f"{count}\xa0\N{MULTIPLICATION SIGN}\xa0{w.figure(value)}"
            for value, count in hand
            if count
        ),
        **{deck: w.deck_name(deck) for deck in w.decks},
    }


def _features(w: Wording) -> set[str]:
    """What a rule's `when` can ask for: kinds of square, effects of cards, and the money."""
    edition = w.edition
    return {
        "notes" if money.has_notes(edition) else "bank_cards",
        *(square.kind for square in edition.squares),
        *(card.effect for card in edition.cards),
        *box_for(edition.rules).features(w, edition),
    }


def _for_sale(w: Wording) -> list[Data]:
    """The colour sets, then the stations, utilities or restaurants."""
    squares = w.edition.squares
    groups = [
        (w.text(set.name), [s for s in squares if getattr(s, "set", None) == set.id])
        for set in w.edition.sets
    ]
    groups += [
        (w.t(*name), [s for s in squares if s.kind == kind]) for kind, name in OTHERS.items()
    ]
    return [
        {"name": name, "squares": [square_data(w, square) for square in members]}
        for name, members in groups
        if members
    ]
