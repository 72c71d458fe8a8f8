"""Who holds which deeds, buildings and jail cards."""

from typing import Any, ClassVar, final

from mypy_extensions import i64

from kvartal.engine.position import BANK, NOWHERE, or_bank, or_none
from kvartal.mechanics.board import Card
from kvartal.mechanics.game import BoardGame
from kvartal.mechanics.memo import Memo
from kvartal.rules.streets.board import Square, StreetBoard
from kvartal.schema.money import Reason
from kvartal.schema.options import StreetOptions
from kvartal.schema.views import DeedState, JailState


@final
class DeedSet:
    """`owner` is the seat that holds every deed in the set, and otherwise the bank."""

    def __init__(self, id: str, is_streets: bool) -> None:
        self.id = id
        self.is_streets = is_streets
        self.deeds: list[Deed] = []
        self.owner: i64 = BANK

    def held_by(self, seat: i64) -> i64:
        held: i64 = 0
        for deed in self.deeds:
            if deed.owner == seat:
                held += 1
        return held

    def has_buildings(self) -> bool:
        return any(deed.level > 0 for deed in self.deeds)

    def has_mortgage(self) -> bool:
        return any(deed.mortgaged for deed in self.deeds)


@final
class Deed:
    """`level` counts houses, and a hotel is one level above the most houses (SR13)."""

    def __init__(self, square: Square, set: DeedSet) -> None:
        self.square = square
        self.set = set
        self.owner: i64 = BANK
        self.level: i64 = 0
        self.mortgaged = False


@final
class JailStatus:
    def __init__(self) -> None:
        self.in_jail = False
        self.misses: i64 = 0
        self.cards: list[Card] = []


class Streets(BoardGame):
    rules: ClassVar[str] = "streets"
    holdings_field: ClassVar[str] = "deeds"

    def __init__(self, names: list[str], board: StreetBoard, options: StreetOptions) -> None:
        super().__init__(names, board, options["minutes"])
        self.printed = board
        self.options = options
        self.quick = options["quick"]
        self.taxes_feed_pot = options["parking_pot"]
        self.stake = options["parking_stake"] or 0
        self.double_start = options["double_start"]
        self.rent_in_jail = options["rent_in_jail"]
        # The pot's money lies in the bank; this is how much of it the next parker may have.
        self.pot = self.stake
        # Those who may not buy yet. Without that house rule, it is nobody.
        self.in_first_lap = [] if options["first_lap_buying"] else list(range(len(names)))
        self.hotel_level: i64 = 4 if self.quick else 5
        # A stock that the board cannot use up is never short, and has no last building.
        is_unlimited = options["unlimited_buildings"]
        self.houses: i64 = 5 * board.size if is_unlimited else board.houses
        self.hotels: i64 = 2 * board.size if is_unlimited else board.hotels
        self.houses_left: i64 = self.houses
        self.hotels_left: i64 = self.hotels
        self.jail = [JailStatus() for _ in names]
        self.deeds: list[Deed] = []
        self.deed_at: list[Deed | None] = [None] * board.size
        sets: dict[str, DeedSet] = {}
        for square in board.squares:
            if square.set:
                if square.set not in sets:
                    sets[square.set] = DeedSet(square.set, square.kind == "street")
                deed = Deed(square, sets[square.set])
                deed.set.deeds.append(deed)
                self.deeds.append(deed)
                self.deed_at[square.number] = deed
        self.sets = list(sets.values())
        self.saved_deeds = Memo()
        self.shown_deeds = Memo()

    def may_buy(self, seat: i64) -> bool:
        return not self.in_first_lap or seat not in self.in_first_lap

    def has_pot(self) -> bool:
        return self.taxes_feed_pot or self.stake > 0

    def feeds_pot(self, reason: Reason) -> bool:
        """Whether a payment to the bank for this reason goes to the Free Parking pot."""
        return self.taxes_feed_pot and reason in ("tax", "jail_fine", "card")

    def transfer(
        self,
        payer: i64,
        payee: i64,
        amount: int,
        reason: Reason,
        square: i64 = NOWHERE,
        count: i64 = 0,
    ) -> None:
        super().transfer(payer, payee, amount, reason, square, count)
        if payee == BANK and self.feeds_pot(reason):
            self.pot += amount

    def find(self, square: i64) -> Deed | None:
        return self.deed_at[square] if square < self.board.size else None

    def deed(self, square: i64) -> Deed:
        deed = self.deed_at[square]
        assert deed is not None
        return deed

    def deeds_of(self, seat: i64) -> list[Deed]:
        return [deed for deed in self.deeds if deed.owner == seat]

    def give(self, deed: Deed, seat: i64) -> None:
        self.note_handover(deed.square.number, deed.owner, seat)
        deed.owner = seat
        deed.set.owner = seat if deed.set.held_by(seat) == len(deed.set.deeds) else BANK

    def has_hotel(self, deed: Deed) -> bool:
        return deed.level == self.hotel_level

    def houses_on(self, deed: Deed) -> i64:
        return 0 if self.has_hotel(deed) else deed.level

    def set_level(self, deed: Deed, level: i64) -> None:
        """The only place where buildings leave or return to the stock."""
        self.houses_left += self.houses_on(deed)
        self.hotels_left += int(self.has_hotel(deed))
        deed.level = level
        self.houses_left -= self.houses_on(deed)
        self.hotels_left -= int(self.has_hotel(deed))

    def cards_held(self) -> list[Card]:
        return [card for status in self.jail for card in status.cards]

    def deed_state(self, deed: Deed) -> DeedState:
        return {
            "square": deed.square.number,
            "owner": or_none(deed.owner),
            "houses": self.houses_on(deed),
            "hotel": self.has_hotel(deed),
            "mortgaged": deed.mortgaged,
        }

    def load_deed(self, state: DeedState) -> None:
        deed = self.deed(state["square"])
        self.give(deed, or_bank(state["owner"]))
        self.set_level(deed, self.hotel_level if state["hotel"] else state["houses"])
        deed.mortgaged = state["mortgaged"]

    def jail_states(self) -> list[JailState]:
        return [
            {
                "in_jail": status.in_jail,
                "misses": status.misses,
                "cards": [card.id for card in status.cards],
            }
            for status in self.jail
        ]

    def deed_figures(self) -> list[int]:
        """All that can change about the deeds."""
        figures: list[int] = []
        for deed in self.deeds:
            figures += (deed.owner, deed.level, int(deed.mortgaged))
        return figures

    def save(self) -> dict[str, Any]:
        if self.saved_deeds.is_outdated(self.deed_figures()):
            self.saved_deeds.kept = [self.deed_state(deed) for deed in self.deeds]
        return {
            **super().save(),
            "deeds": self.saved_deeds.kept,
            "jail": self.jail_states(),
            "pot": self.pot,
            "in_first_lap": list(self.in_first_lap),
        }

    def upgrade(self, saved: dict[str, Any]) -> dict[str, Any]:
        return {"in_first_lap": [], **super().upgrade(saved)}

    def restore(self, saved: dict[str, Any]) -> None:
        super().restore(saved)
        self.pot = saved["pot"]
        self.in_first_lap = list(saved["in_first_lap"])
        for deed in saved["deeds"]:
            self.load_deed(deed)
        for status, state in zip(self.jail, saved["jail"], strict=True):
            status.in_jail = state["in_jail"]
            status.misses = state["misses"]
            status.cards = [self.board.card(id) for id in state["cards"]]
