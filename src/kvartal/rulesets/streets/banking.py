"""The street game at the table bank."""

from kvartal.bank.banking import Banking, Item
from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.rules.streets import building
from kvartal.rules.streets.buying import BuyDeed, DeedAuction, deed_auction
from kvartal.rules.streets.mortgages import InheritMortgages
from kvartal.rules.streets.position import Streets
from kvartal.rules.streets.rent import charge_rent
from kvartal.rules.streets.turn import start_money
from kvartal.schema.bank import Everyday
from kvartal.schema.money import Reason
from kvartal.schema.refusals import Refusal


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

    def estate_sale(self, game: Streets, square: int) -> DeedAuction | None:
        return deed_auction(game, square)

    def finish_managing(self, game: Streets, square: int) -> None:
        if len(game.stack) > 1:
            # At a real table the last building is contested aloud, and its price is then changed.
            building.place(game, game.deed(square))

    def finish_bankruptcy(self, game: Streets) -> None:
        if game.stack and isinstance(heir := game.stack[-1], InheritMortgages):
            game.pay_transfer_fees(heir.seat, heir.squares, [])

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
