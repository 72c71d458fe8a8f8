"""The PDFs that an edition makes, each with the data for its template."""

from collections.abc import Sequence
from dataclasses import dataclass

from kvartal.studio.printing import booklet, decks, money
from kvartal.studio.printing.board import square_data
from kvartal.studio.printing.box import box_for
from kvartal.studio.printing.dies import BOTTOM, LID, Tray
from kvartal.studio.printing.publishing import playing_time, publisher_data, sponsor_tile
from kvartal.studio.printing.wording import Data, Wording
from kvartal.studio.sponsors import stands_in, to_thank


@dataclass
class Part:
    """`count` is how many of its pieces a box has, and `repeats` how often each page is wanted."""

    name: str
    title: str
    template: str
    data: Data
    count: int = 1
    repeats: Sequence[int] = ()
    tray: Tray | None = None

    @property
    def is_duplex(self) -> bool:
        return self.template in ("deeds", "deck", "bank-cards", "rules")


def game_data(w: Wording, paper: str) -> Data:
    """What every template is given."""
    edition, box = w.edition, box_for(w.edition.rules)
    start, age = edition.squares[0], edition.publisher and edition.publisher.age
    is_bank = box.start_is_bank or start.sponsored or start.logo
    return {
        "paper": paper,
        "language": w.language,
        "kind": w.t(box.game.en, box.game.nb),
        "has_trains": box.has_trains,
        "from_age": box.from_age if age is None else age,
        "name": w.text(edition.name),
        "description": w.text(edition.description) if edition.description else None,
        "stands_in": stands_in(edition),
        "theme": edition.theme.model_dump(),
        "players": edition.figures.most_players,
        "cash": w.money(edition.figures.starting_cash),
        "series": [w.colour_set(set.id) for set in edition.sets],
        "squares": [square_data(w, square) for square in edition.squares],
        "decks": [{"kind": it, "name": w.deck_name(it)} for it in w.decks if w.deck_size(it)],
        "bank": {"name": w.place(0), "logo": start.logo} if is_bank else None,
        "publisher": publisher_data(w),
        "sponsors": [sponsor_tile(w, sponsor) for sponsor in to_thank(edition)],
    }


def pieces_of(w: Wording) -> Data:
    """The faces of all the cards and notes."""
    edition = w.edition
    return {
        "deeds": box_for(edition.rules).deeds(w, edition),
        "decks": [decks.deck(w, deck) for deck in w.decks if w.deck_size(deck)],
        "notes": money.notes(w) if money.has_notes(edition) else [],
    }


def parts_of(w: Wording, pieces: Data, for_shop: bool) -> list[Part]:
    t, edition = w.t, w.edition
    owned, title = box_for(edition.rules).owned
    stock = {name: getattr(edition.figures, name, 0) for name in ("houses", "hotels")}
    rules = booklet.booklet(w)
    about = {"contents": booklet.contents(w), "time": playing_time(w), "goal": rules["goal"]}
    deeds = pieces["deeds"]
    earners = {(it["name"], str(it["lines"])): it for it in deeds if it["series"]}
    rules["earners"] = list(earners.values())
    return [
        Part("board", t("Board", "Brett"), "board", {}),
        Part(owned, t(title.en, title.nb), "deeds", {"deeds": deeds}, len(deeds)),
        *(Part(it["kind"], it["name"], "deck", it, len(it["cards"])) for it in pieces["decks"]),
        _money(w, pieces["notes"], for_shop),
        Part("tokens", t("Tokens", "Brikker"), "tokens", stock),
        Part("lid", t("Box lid", "Eskelokk"), "lid", about | LID._asdict(), tray=LID),
        Part(
            "bottom", t("Box bottom", "Eskebunn"), "bottom", about | BOTTOM._asdict(), tray=BOTTOM
        ),
        Part("rules", t("Rules", "Regler"), "rules", rules | about),
    ]


def _money(w: Wording, notes: list[Data], for_shop: bool) -> Part:
    if not notes:
        players = w.edition.figures.most_players
        return Part("bank-cards", w.t("Bank cards", "Bankkort"), "bank-cards", {}, players)
    counts = [note["count"] for note in notes]
    sheets = [] if for_shop else [count // money.NOTES_ON_A_SHEET for count in counts]
    return Part("money", w.t("Money", "Sedler"), "notes", {"notes": notes}, sum(counts), sheets)
