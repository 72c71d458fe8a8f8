"""The PDFs that an edition makes, each with the data for its template."""

from dataclasses import dataclass

from kvartal.studio.printing import booklet, decks, deeds, money
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.wording import Data, Wording


@dataclass
class Part:
    """`advice` is a line for the guide."""

    name: str
    title: str
    template: str
    data: Data
    advice: str
    is_duplex: bool = False


def game_data(w: Wording, paper: str) -> Data:
    """What every template is given."""
    edition = w.edition
    return {
        "paper": paper,
        "language": w.language,
        "rules": edition.rules,
        "name": w.text(edition.name),
        "description": w.text(edition.description) if edition.description else None,
        "original": edition.original,
        "theme": edition.theme.model_dump(),
        "players": edition.figures.most_players,
        "series": [w.colour_set(set.id) for set in edition.sets],
    }


def parts_of(w: Wording, for_shop: bool) -> list[Part]:
    t, edition = w.t, w.edition
    is_streets = edition.rules == "streets"

    def advice(home: tuple[str, str], shop: tuple[str, str]) -> str:
        return t(*shop if for_shop else home)

    on_cards = advice(
        ("On card. Cut along the crop marks.", "På kartong. Skjær langs skjæremerkene."),
        ("Front, then back, for each card.", "Forside, så bakside, for hvert kort."),
    )
    board = Part(
        "board",
        t("Board", "Brett"),
        "board",
        {
            "squares": [square_data(w, square) for square in edition.squares],
            "decks": [{"kind": d, "name": w.deck_name(d)} for d in w.decks if w.deck_size(d)],
        },
        advice(
            ("Join the sheets, and glue them on cardboard.", "Skjøt arkene, og lim dem på papp."),
            (
                "Folds in four. The bleed wraps the edge.",
                "Brettes i fire. Utfallet går rundt kanten.",
            ),
        ),
    )
    name, title = (
        ("deeds", t("Deeds", "Skjøtekort")) if is_streets else ("shares", t("Shares", "Aksjer"))
    )
    parts = [board, Part(name, title, "deeds", {"deeds": deeds.deeds(w)}, on_cards, True)]
    parts += [
        Part(deck, w.deck_name(deck), "deck", decks.deck(w, deck), on_cards, True)
        for deck in w.decks
        if w.deck_size(deck)
    ]
    start = edition.squares[0]
    is_bank = not is_streets or start.sponsored or start.logo
    bank = {"name": w.place(0), "logo": start.logo} if is_bank else None
    if money.has_notes(edition):
        notes = money.notes(w)
        copies = "; ".join(
            t(f"p. {page}: {note['count']}", f"s. {page}: {note['count']}")
            for page, note in enumerate(notes, 1)
        )
        on_notes = advice(
            (
                "On plain paper. Cut along the crop marks.",
                "På vanlig papir. Skjær langs skjæremerkene.",
            ),
            (f"Copies for one game: {copies}.", f"Antall til ett spill: {copies}."),
        )
        parts.append(
            Part("money", t("Money", "Sedler"), "notes", {"notes": notes, "bank": bank}, on_notes)
        )
    else:
        data = {"bank": bank, "cash": w.money(edition.figures.starting_cash)}
        parts.append(
            Part("bank-cards", t("Bank cards", "Bankkort"), "bank-cards", data, on_cards, True)
        )
    stock = {name: getattr(edition.figures, name, 0) for name in ("houses", "hotels")}
    on_tokens = t(
        "On card. Cut on solid lines, fold on dashed ones.",
        "På kartong. Skjær på hele streker, brett på stiplede.",
    )
    on_lid = advice(
        ("Join the sheets, cut out, fold and glue.", "Skjøt arkene, skjær ut, brett og lim."),
        ("Wraps a lid of 270 by 270 by 45 mm.", "Trekk til et lokk på 270 x 270 x 45 mm."),
    )
    on_rules = advice(
        ("On plain paper.", "På vanlig papir."),
        ("Saddle-stitched; pages in reading order.", "Stiftet hefte; sidene i leserekkefølge."),
    )
    contents = {"contents": booklet.contents(w)}
    return [
        *parts,
        Part("tokens", t("Tokens", "Brikker"), "tokens", stock, on_tokens),
        Part("lid", t("Box lid", "Eskelokk"), "lid", contents, on_lid),
        Part("rules", t("Rules", "Regler"), "rules", booklet.booklet(w) | contents, on_rules, True),
    ]
