"""From a checked edition to the board that the rules play on."""

from kvartal.editions import shares, streets
from kvartal.editions.reading import Edition
from kvartal.mechanics.board import Card
from kvartal.rules.shares import board as share_rules
from kvartal.rules.streets import board as street_rules

Board = street_rules.StreetBoard | share_rules.ShareBoard

MARKS = ("filled", "locked")


def board_of(edition: Edition) -> Board:
    cards = [_card(number, card) for number, card in enumerate(edition.cards)]
    step = edition.currency.smallest
    others = {"most_players", "station_rents", "utility_rents", *MARKS}
    figures = edition.figures.model_dump(exclude=others)
    if edition.rules == "streets":
        return street_rules.StreetBoard(_street_squares(edition), cards, step=step, **figures)
    return share_rules.ShareBoard(_share_squares(edition), cards, step=step, **figures)


def _card(number: int, printed: streets.AnyCard | shares.AnyCard) -> Card:
    deck = 0 if printed.deck == "chance" else 1
    card = Card(number, printed.id, deck, printed.copies, printed.effect)
    others = {"id", "deck", "copies", "effect", "text", "prices", "sponsor", *MARKS}
    for field, value in printed.model_dump(exclude=others, exclude_none=True).items():
        setattr(card, field, value)
    if isinstance(printed, shares.Adjustment):
        card.prices = {new.square: new.price for new in printed.prices}
    return card


def _street_squares(edition: streets.StreetEdition) -> list[street_rules.Square]:
    squares = []
    for number, printed in enumerate(edition.squares):
        square = street_rules.Square(number, printed.kind)
        if isinstance(printed, streets.Property):
            square.price, square.mortgage = printed.price, printed.mortgage
        if printed.kind == "street":
            square.set, square.rents = printed.set, printed.rents
            square.house, square.hotel = printed.house, printed.hotel
        elif printed.kind == "station":
            square.set, square.rents = "stations", edition.figures.station_rents
        elif printed.kind == "utility":
            square.set, square.rents = "utilities", edition.figures.utility_rents
        elif printed.kind == "tax":
            square.price = printed.amount
        squares.append(square)
    return squares


def _share_squares(edition: shares.ShareEdition) -> list[share_rules.Square]:
    squares = []
    for number, printed in enumerate(edition.squares):
        square = share_rules.Square(number, printed.kind)
        if printed.kind == "company":
            square.set, square.price, square.fees = printed.set, printed.price, printed.fees
        elif printed.kind == "restaurant":
            square.set, square.price = "restaurants", printed.price
        squares.append(square)
    return squares
