"""The street game at the table bank."""

import re
from fractions import Fraction

from kvartal.bank.banking import Banking, Item, Multiple
from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.rules.streets import building
from kvartal.rules.streets.buying import BuyDeed, DeedAuction, deed_auction
from kvartal.rules.streets.mortgages import InheritMortgages
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import charge_rent, rent_line
from kvartal.rules.streets.turn import start_money
from kvartal.schema.bank import Everyday, Payment
from kvartal.schema.money import Reason
from kvartal.schema.refusals import Refusal

ON_THE_DEED: dict[str, Multiple] = {
    "purchase": ("price", 1),
    "tax": ("amount", 1),
    "mortgage": ("mortgage", 1),
    "house": ("house", 1),
    "hotel": ("hotel", 1),
    "house_sale": ("house", Fraction(1, 2)),
    "hotel_sale": ("hotel", Fraction(1, 2)),
}


class StreetBanking(Banking[Streets]):
    auction = DeedAuction
    auctions_estates = True  # S52

    def everyday(self, game: Streets, seat: int) -> list[Item]:
        passing, landing = start_money(game, 1, False), start_money(game, 1, True)
        found: list[Item] = [({"kind": "start", "seat": seat}, passing, "start")]
        if landing != passing:
            found.append(({"kind": "start_landing", "seat": seat}, landing, "start_landing"))
        for square in game.printed.squares:
            if square.kind == "tax":
                tax: Everyday = {"kind": "tax", "seat": seat, "square": square.number}
                found.append((tax, -square.price, "tax"))
        return [*found, ({"kind": "jail_fine", "seat": seat}, -game.printed.jail_fine, "jail_fine")]

    def sets(self, game: Streets) -> dict[int, str]:
        return {deed.square.number: deed.set.id for deed in game.deeds}

    def purchase(self, game: Streets, seat: int, square: int) -> BuyDeed | None:
        deed = game.find(square)
        return BuyDeed(seat, square) if deed is not None and deed.owner == BANK else None

    def dice(self, pips: int) -> list[int]:
        return [pips // 2, pips - pips // 2]

    def charge_visit(self, game: Streets, chance: Chance, seat: int, square: int) -> None:
        deed = game.find(square)
        if deed is not None and deed.owner != BANK:
            charge_rent(game, chance, seat, deed, None)

    def source(self, game: Streets, payment: Payment) -> Multiple | None:
        reason, square, count = payment["reason"], payment["square"], payment["count"]
        if reason in ("start", "start_landing"):
            return "figures.start_pay", 1 if reason == "start" else 2
        if reason == "jail_fine":
            return "figures.jail_fine", 1
        if square is None:
            return None
        if reason in ON_THE_DEED:
            field, times = ON_THE_DEED[reason]
            return f"squares.{square}.{field}", times
        if not reason.endswith("rent"):
            return None
        deed = game.deed(square)
        line = rent_line(game, deed)
        if not deed.set.is_streets:
            pips = count if reason == "utility_rent" else 1
            return f"figures.{deed.square.kind}_rents.{line}", pips
        factor = game.printed.full_set_factor if reason == "set_rent" else 1
        return f"squares.{square}.rents.{line}", factor

    def following(self, game: Streets, figure: str, amount: int) -> dict[str, int]:
        """A mortgage is half the price, and all the buildings of a set cost the same."""
        found = re.fullmatch(r"squares\.(\d+)\.(price|house)", figure)
        deed = found and game.find(int(found[1]))
        if found is None or deed is None:
            return {}
        old = deed.square
        if found[2] == "price":
            is_half = old.mortgage == game.board.half(old.price)
            mortgage = amount // 2 if is_half else min(old.mortgage, amount)
            return {f"squares.{old.number}.mortgage": mortgage}
        return {
            f"squares.{other.square.number}.{building}": amount
            for other in deed.set.deeds
            for building in ("house", "hotel")
            if getattr(other.square, building) == old.house
        }

    def estate_sale(self, game: Streets, square: int) -> DeedAuction | None:
        return deed_auction(game, square)

    def finish_managing(self, game: Streets, square: int) -> None:
        if len(game.stack) > 1:
            # At a real table the last building is contested aloud, and its price is then changed.
            building.place(game, game.deed(square))

    def heir(self, game: Streets) -> tuple[int, list[int]] | None:
        step = game.stack[-1] if game.stack else None
        return (step.seat, step.squares) if isinstance(step, InheritMortgages) else None

    def inheritance(self, seat: int, squares: list[int]) -> InheritMortgages:
        return InheritMortgages(seat, squares)

    def shortage(self, game: Streets) -> Refusal | None:
        if game.houses_left < 0:
            return "no_houses_left"
        return "no_hotels_left" if game.hotels_left < 0 else None

    def has_pot(self, game: Streets) -> bool:
        return game.has_pot()

    def stake(self, game: Streets) -> int:
        return game.stake

    def set_laps(self, game: Streets, laps: list[int]) -> None:
        game.in_first_lap = [seat for seat in game.in_first_lap if laps[seat] <= 0]

    def feeds_pot(self, game: Streets, reason: Reason) -> bool:
        return game.feeds_pot(reason)

    def unit_start_pay(self, game: Streets) -> int:
        return game.printed.start_pay
