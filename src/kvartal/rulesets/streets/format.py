"""The street game's editions, options and given positions."""

from collections.abc import Mapping

from pydantic import TypeAdapter

from kvartal.editions.cards import cards_of
from kvartal.editions.common import MARKS
from kvartal.editions.format import Format, Options, require_round_sum
from kvartal.editions.streets import Property, StreetEdition
from kvartal.editions.whole_board import Findings, Raw, column, lines_for_each
from kvartal.errors import BadInput, Message, Problems, Worded, spaced
from kvartal.rules.streets import setup
from kvartal.rules.streets.board import Square, StreetBoard
from kvartal.rules.streets.game import StreetGame
from kvartal.schema.base import MOST_SEATS
from kvartal.schema.options import StreetOptions
from kvartal.schema.starts import StreetStart

DEFAULTS: StreetOptions = {
    "quick": False,
    "minutes": None,
    "parking_pot": False,
    "parking_stake": None,
    "double_start": False,
    "rent_in_jail": True,
    "auctions": True,
    "first_lap_buying": True,
    "unlimited_buildings": False,
    "eight_players": False,
    "starting_cash": None,
}
STAKE = Message("Bankens innsats", "The bank's stake")


class StreetFormat(Format[StreetEdition, StreetBoard, StreetGame]):
    edition = StreetEdition
    decks = ("chance", "chest")
    options = TypeAdapter(StreetOptions)
    defaults = DEFAULTS
    start = TypeAdapter(StreetStart)

    def findings(self, raw: Raw) -> Findings:
        kinds = column(raw, "squares", "kind")
        if kinds.count("jail") != 1:
            yield (
                ("squares",),
                Message(
                    f"brettet må ha ett fengsel, men har {kinds.count('jail')}",
                    f"expected one square of kind 'jail', got {kinds.count('jail')}",
                ),
            )
        for kind in ("station", "utility"):
            yield from lines_for_each(raw, f"{kind}_rents", kind)
            for index, effect in enumerate(column(raw, "cards", "effect")):
                if effect == f"next_{kind}" and kind not in kinds:
                    yield (
                        ("cards", index, "effect"),
                        Message(
                            "brettet har ikke noe felt av typen som kortet flytter til",
                            f"expected a {kind} on the board for this card",
                        ),
                    )

    def board(self, edition: StreetEdition) -> StreetBoard:
        others = {"most_players", "station_rents", "utility_rents", *MARKS}
        figures = edition.figures.model_dump(exclude=others)
        cards = cards_of(edition.cards, self.decks)
        return StreetBoard(_squares(edition), cards, step=edition.currency.smallest, **figures)

    def most_players(self, printed: int, options: Mapping[str, object]) -> int:
        return MOST_SEATS if options.get("eight_players") else printed

    def check_table(self, board: StreetBoard, players: int, options: Options) -> None:
        """Starting cash must cover any deal (SR30)."""
        if options["parking_stake"]:
            require_round_sum(options, "parking_stake", board.step, STAKE)
        if not options["quick"]:
            return
        prices = sorted(square.price for square in board.squares if square.set)
        if len(prices) < players * setup.DEEDS_DEALT:
            raise BadInput(
                Worded(
                    "Brettet har for få eiendommer til et raskt spill med så mange.",
                    "The board has too few deeds for a quick game with so many.",
                    "options.quick: the board has too few deeds to deal two to each player",
                )
            )
        dearest = sum(prices[-setup.DEEDS_DEALT :])
        if dearest > board.starting_cash:
            raise BadInput(
                Worded(
                    f"I raskt spill må startkapitalen være minst {spaced(dearest)}.",
                    f"A quick game needs a starting cash of at least {spaced(dearest)}.",
                    f"options.quick: the starting cash must cover any two deeds, {dearest}",
                )
            )

    def blank(self, players: list[str], board: StreetBoard, options: StreetOptions) -> StreetGame:
        return StreetGame(players, board, options)

    def arrange(self, game: StreetGame, start: StreetStart) -> Problems:
        return setup.arrange(game, start)


def _squares(edition: StreetEdition) -> list[Square]:
    squares = []
    for number, printed in enumerate(edition.squares):
        square = Square(number, printed.kind)
        if isinstance(printed, Property):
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
