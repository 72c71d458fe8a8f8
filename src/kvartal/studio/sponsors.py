"""Who the sponsors are, and where each one's name stands."""

from dataclasses import dataclass, field
from typing import Any

from kvartal.editions.common import Sponsor
from kvartal.editions.fields import Text
from kvartal.editions.reading import Edition

OWNABLE = ("street", "station", "utility", "company", "restaurant")


@dataclass
class Places:
    """All that bears one name: squares by number, cards by id and banknotes by value."""

    name: Text
    logo: str | None = None
    squares: list[int] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    banknotes: list[int] = field(default_factory=list)


def sponsors_of(edition: Edition) -> list[Places]:
    """A name that the studio made up is nobody's."""
    by_name: dict[str, Places] = {}

    def places(name: Text, logo: str | None) -> Places:
        found = by_name.setdefault(name.nb.strip().casefold(), Places(name))
        found.logo = found.logo or logo
        return found

    def places_of(sponsor: Sponsor) -> Places:
        return places(Text(nb=sponsor.name, en=sponsor.name), sponsor.logo)

    for number, square in enumerate(edition.squares):
        is_named = square.kind in OWNABLE and "name" not in square.filled
        if square.sponsored or square.logo or is_named:
            places(square.name, square.logo).squares.append(number)
    for card in edition.cards:
        if card.sponsor is not None:
            places_of(card.sponsor).cards.append(card.id)
    for note in edition.banknotes:
        if note.sponsor is not None:
            places_of(note.sponsor).banknotes.append(note.value)
    return list(by_name.values())


def stands_in(edition: Edition) -> bool:
    """Whether it takes the place of a published board. One that a club has made is its own."""
    is_clubs = edition.publisher is not None or any(square.filled for square in edition.squares)
    return edition.original and not is_clubs


def to_thank(edition: Edition) -> list[Places]:
    """The businesses in an edition that shows signs of having sponsors."""

    def is_marked(sponsor: Places) -> bool:
        is_said = any(edition.squares[number].sponsored for number in sponsor.squares)
        return bool(is_said or sponsor.logo or sponsor.cards or sponsor.banknotes)

    def is_a_business(sponsor: Places) -> bool:
        return any(edition.squares[n].kind in ("company", "restaurant") for n in sponsor.squares)

    everyone = sponsors_of(edition)
    if stands_in(edition) and not any(map(is_marked, everyone)):
        return []
    return [sponsor for sponsor in everyone if is_marked(sponsor) or is_a_business(sponsor)]


def logos_in(edition: Edition) -> set[str]:
    owners: list[Any] = [*edition.squares, edition.publisher]
    owners += [part.sponsor for parts in (edition.cards, edition.banknotes) for part in parts]
    return {owner.logo for owner in owners if owner and owner.logo}


def expects_logo(edition: Edition, sponsor: Places) -> bool:
    """A street is seldom a business, unless other streets have logos."""
    streets = [square for square in edition.squares if square.kind == "street"]
    is_street = any(edition.squares[number].kind == "street" for number in sponsor.squares)
    return not is_street or any(street.logo for street in streets)


def logo_paths(edition: Edition, sponsor: Places) -> list[list[str | int]]:
    """The fields that hold the sponsor's logo."""
    paths: list[list[str | int]] = [["squares", number, "logo"] for number in sponsor.squares]
    for number, card in enumerate(edition.cards):
        if card.id in sponsor.cards:
            paths.append(["cards", number, "sponsor", "logo"])
    for number, note in enumerate(edition.banknotes):
        if note.value in sponsor.banknotes:
            paths.append(["banknotes", number, "sponsor", "logo"])
    return paths
