"""The street game's part of encoding 1."""

from typing import ClassVar, final

from mypy_extensions import i64

from kvartal.encoding.base import Encoding
from kvartal.encoding.sheet import Sheet
from kvartal.rules.streets.building import build_cost
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import rent_now


@final
class StreetEncoding(Encoding[Streets]):
    plain: ClassVar[tuple[str, ...]] = (
        "pay_fine",
        "use_jail_card",
        "want_building",
        "keep_mortgages",
    )
    on_a_square: ClassVar[tuple[str, ...]] = (
        "build",
        "sell_building",
        "sell_down",
        "mortgage",
        "lift",
    )

    def squares(self, game: Streets) -> list[int]:
        return [deed.square.number for deed in game.deeds]

    def held(self, game: Streets, square: i64, seat: i64) -> i64:
        return 1 if game.deed(square).owner == seat else 0

    def building_cost(self, game: Streets, square: i64) -> int:
        deed = game.deed(square)
        return 0 if game.has_hotel(deed) else build_cost(game, deed)

    def write(self, game: Streets, seats: list[int], sheet: Sheet) -> None:
        deeds = game.deeds
        sheet.block("houses", len(deeds))
        for place, deed in enumerate(deeds):
            sheet.count(place, game.houses_on(deed))
        sheet.block("hotel", len(deeds))
        for place, deed in enumerate(deeds):
            sheet.mark(place, game.has_hotel(deed))
        sheet.block("mortgaged", len(deeds))
        for place, deed in enumerate(deeds):
            sheet.mark(place, deed.mortgaged)
        sheet.block("rent", len(deeds))
        for place, deed in enumerate(deeds):
            sheet.amount(place, rent_now(game, deed))
        sheet.block("in_jail", len(seats))
        for place, seat in enumerate(seats):
            sheet.mark(place, game.jail[seat].in_jail)
        sheet.block("misses", len(seats))
        for place, seat in enumerate(seats):
            sheet.count(place, game.jail[seat].misses)
        sheet.block("jail_cards", len(seats))
        for place, seat in enumerate(seats):
            sheet.count(place, len(game.jail[seat].cards))
        sheet.block("supply", 2)
        sheet.put(0, float(game.houses_left) / 32.0)
        sheet.put(1, float(game.hotels_left) / 12.0)
        sheet.block("pot", 1)
        sheet.amount(0, game.pot)
