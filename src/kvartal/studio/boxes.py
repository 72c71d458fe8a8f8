"""“My box”: from a few answers to a box that a bank can keep, and from that to an edition."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from kvartal.bank.banking import banking_of
from kvartal.bank.learning import named
from kvartal.bank.printed import SPARE, is_complete
from kvartal.editions.boxes import box_from
from kvartal.editions.faults import Edition
from kvartal.editions.files import raw_edition
from kvartal.editions.reading import bundled
from kvartal.editions.scaling import scaled
from kvartal.editions.setups import Setup
from kvartal.errors import placed, refused, spaced
from kvartal.schema.bank import Learned, SquareName
from kvartal.schema.base import FEWEST_NAMES, MOST_NAMES, Amount, Figure, Request
from kvartal.studio.autofill import banknotes, cards
from kvartal.studio.autofill.books import book_for
from kvartal.studio.autofill.making import fill_board
from kvartal.studio.autofill.money import Money
from kvartal.studio.autofill.parts import Raw
from kvartal.studio.autofill.series import PALETTE

COLOURS = 16
NUMBERED = {
    "station": {"nb": "Stasjon", "en": "Station"},
    "utility": {"nb": "Verk", "en": "Utility"},
    "restaurant": {"nb": "Restaurant", "en": "Restaurant"},
}


class KeptBox(TypedDict):
    edition: Edition
    is_complete: bool


class Answers(Request):
    """`figures` are those that the owner has corrected."""

    name: SquareName
    symbol: Annotated[str, Field(max_length=8)]
    figures: Annotated[dict[Figure, Amount], Field(max_length=10)]


class StreetAnswers(Answers):
    """With no `names_of`, a deed is called by its colour and its place in it."""

    kind: Literal["streets"]
    dearest: Annotated[Amount, Field(gt=0)]
    names_of: Literal["oslo", "london", "atlantic-city"] | None
    names: Annotated[list[SquareName], Field(max_length=200)]


class ShareAnswers(Answers):
    kind: Literal["shares"]


class ToPlay(Request):
    kind: Literal["to_play"]
    box: dict[str, Any]


class BoxWish(Request):
    wish: Annotated[StreetAnswers | ShareAnswers | ToPlay, Field(discriminator="kind")]


def box_for(request: BoxWish) -> KeptBox:
    wish = request.wish
    if wish.kind == "to_play":
        return _kept(to_play(box_from(wish.box)))
    raw = _classic_box(wish) if wish.kind == "streets" else _empty_box()
    raw.pop("description", None)
    raw["name"], raw["currency"]["symbol"] = named(wish.name), wish.symbol.strip()
    game = Setup(box_from(raw), ["?", "?"]).blank()
    learned: Learned = {}
    for figure, amount in wish.figures.items():
        learned |= banking_of(game).following(game, figure, amount)
    return _kept(box_from(raw, learned | wish.figures))


def box_in(data: bytes, name: str) -> KeptBox:
    """Any edition's file will do."""
    return _kept(box_from(raw_edition(data, name)))


def _kept(box: Edition) -> KeptBox:
    return {"edition": box, "is_complete": is_complete(box.model_dump(exclude_none=True))}


def _classic_box(answers: StreetAnswers) -> Raw:
    book = book_for("streets")
    raw = bundled(answers.names_of or book.pattern).model_dump(exclude_none=True)
    squares, step = raw["squares"], raw["currency"]["smallest"]
    if answers.names_of is None:
        _number(squares, {one["id"]: one["name"] for one in raw["sets"]})
        raw["cards"], raw["theme"]["scene"] = [], "plain"
        cards.complete_cards(raw, book, Money(1, step), add_decks=True)
    _give_names(squares, answers.names)
    dearest = max(square.get("price", 0) for square in squares)
    raw, fractions = scaled(raw, Fraction(answers.dearest, dearest))
    if fractions:
        even = spaced(dearest // step)
        raise refused(
            f"Da blir ikke de klassiske beløpene hele. Skriv nærmeste pris som går opp i {even}, "
            "og rett skjøtene etter hvert som de kommer opp.",
            f"The classic amounts would not be whole. Type the nearest multiple of {even}, and "
            "correct the deeds as they come up.",
        )
    return raw


def _number(squares: list[Raw], set_names: dict[str, dict[str, str]]) -> None:
    seen: Counter[str] = Counter()
    for square in squares:
        group: str = square.get("set") or square["kind"]
        if called := (NUMBERED | set_names).get(group):
            seen[group] += 1
            square["name"] = {key: f"{word} {seen[group]}" for key, word in called.items()}


def _give_names(squares: list[Raw], names: list[str]) -> None:
    deeds = [square for square in squares if "price" in square]
    streets = [square for square in deeds if "set" in square]
    by_count = {len(some): some for some in ([], streets, deeds, squares)}
    if len(names) not in by_count:
        raise refused(
            f"Listen har {len(names)} navn. Den må ha de {len(streets)} gatene, alle de "
            f"{len(deeds)} skjøtene eller alle de {len(squares)} feltene, i brettets rekkefølge.",
            f"The list has {len(names)} names. It must have the {len(streets)} streets, all "
            f"{len(deeds)} deeds or all {len(squares)} squares, in the board's order.",
        )
    for square, name in zip(by_count[len(names)], names, strict=True):
        square["name"] = named(name)


def _empty_box() -> Raw:
    """The book's figures. Where the book gives none, what stands here is never shown or paid."""
    raw = bundled(book_for("shares").pattern).model_dump(exclude_none=True)
    step, buyback = raw["currency"]["smallest"], raw["figures"]["restaurant_buyback"]
    rows = range(len(raw["figures"]["restaurant_fees"]))
    spare = {"kind": "company", "name": "?", "set": SPARE, "price": step, "fees": [step] * 3}
    squares: list[Raw] = [
        {"kind": "start", "name": "Start"},
        {"kind": "futurum", "name": "Futurum"},
        *({"kind": "restaurant", "price": buyback} for _ in rows),
        *[spare] * MOST_NAMES,
    ]
    _number(squares, {})
    unknown = [f"figures.restaurant_fees.{row}.{pips}" for row in rows for pips in range(6)]
    for number, square in enumerate(squares):
        unknown += [f"squares.{number}.price"] * ("price" in square)
        unknown += [f"squares.{number}.fees.{line}" for line in range(len(square.get("fees", ())))]
    sets = [
        {"id": id, "name": {"nb": nb, "en": en}, "colour": colour}
        for id, (nb, en, colour) in list(PALETTE.items())[:COLOURS]
    ]
    sets.append({"id": SPARE, "name": "?", "colour": "#808080"})
    own = {"squares": squares, "sets": sets, "cards": [], "unknown": unknown, "original": False}
    return raw | own | {"theme": raw["theme"] | {"scene": "plain"}}


def to_play(box: Edition) -> Edition:
    """A bank never sees the board's order or the cards, so the studio makes those up."""
    raw, book = box.model_dump(exclude_none=True), book_for(box.rules)
    if not box.unknown:
        return box
    if not is_complete(raw):
        incomplete = refused(
            f"esken er ikke komplett. Banken må kjenne minst {FEWEST_NAMES} bedrifter, hele "
            "seriene deres og alle priser og betalinger",
            f"the box is not complete. The bank must know at least {FEWEST_NAMES} companies, their "
            "whole series, and every price and fee",
        )
        raise placed(box.name.en, incomplete)
    del raw["unknown"]
    raw["squares"] = [square for square in raw["squares"] if square.get("set") != SPARE]
    money = fill_board(raw, book, [], lay=True, is_ordered=False)
    cards.complete_cards(raw, book, money, add_decks=True)
    return box_from(raw | {"original": True, "banknotes": raw["banknotes"] or banknotes.made(raw)})
