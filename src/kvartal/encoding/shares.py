"""The share game's part of encoding 1."""

from typing import ClassVar, final

from mypy_extensions import i64

from kvartal.encoding.base import Encoding
from kvartal.encoding.sheet import Sheet
from kvartal.rules.shares.position import Shares


@final
class ShareEncoding(Encoding[Shares]):
    plain: ClassVar[tuple[str, ...]] = (
        "claim",
        "tip 1",
        "tip 2",
        "tip 3",
        "tip 4",
        "tip 5",
        "tip 6",
    )
    on_a_seat: ClassVar[tuple[str, ...]] = ("choose_seller",)
    on_a_square: ClassVar[tuple[str, ...]] = ("buy_share", "sell_share", "auction_share")

    def squares(self, game: Shares) -> list[int]:
        return [company.square.number for company in game.companies]

    def held(self, game: Shares, square: i64, seat: i64) -> i64:
        return game.company(square).held_by(seat)

    def write(self, game: Shares, seats: list[int], sheet: Sheet) -> None:
        sheet.block("misses_throw", len(seats))
        for place, seat in enumerate(seats):
            sheet.mark(place, game.trains[seat].misses_throw)
        sheet.block("moves_double", len(seats))
        for place, seat in enumerate(seats):
            sheet.mark(place, game.trains[seat].moves_double)
