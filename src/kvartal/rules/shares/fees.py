"""What a landing costs: collisions, company fees and restaurant bills (A11, A18 to A20, A33)."""

from typing import Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK
from kvartal.mechanics.debt import due
from kvartal.mechanics.turns import roll_one
from kvartal.rules.shares.position import Company, Shares
from kvartal.schema.money import Due, Reason

REASONS: Final[list[Reason]] = ["share_fee", "company_fee", "series_fee"]


def fee_line(company: Company, owner: i64) -> i64:
    """The line of the fee table that applies to this owner (AR10)."""
    if company.is_restaurant:
        return company.series.held_by(owner) - 1
    return 2 if company.series.owner == owner else company.held_by(owner) - 1


def dues_on_landing(game: Shares, seat: i64) -> list[Due]:
    """A restaurant's due has no amount yet: its `count` is the restaurants that the owner holds."""
    square = game.players[seat].square
    dues = [
        due(other, game.printed.collision, "collision", square)
        for other, player in enumerate(game.players)
        if player.square == square and other != seat and not player.bankrupt
    ]
    company = game.company_at[square]
    if company is None or company.held_by(seat):
        return dues
    if company.first != BANK:
        dues.append(_fee(company, company.first))
    if not company.is_restaurant and company.second != company.first:
        dues.append(_fee(company, company.second))
    return dues


def _fee(company: Company, owner: i64) -> Due:
    line, square = fee_line(company, owner), company.square
    if company.is_restaurant:
        return due(owner, 0, "restaurant_fee", square.number, line + 1)
    return due(owner, square.fees[line], REASONS[line], square.number)


def roll_for_restaurants(game: Shares, chance: Chance, seat: i64, dues: list[Due]) -> list[Due]:
    """The same dues, with each restaurant's amount fixed by a die and `count` as its pips."""
    if all(part["reason"] != "restaurant_fee" for part in dues):
        return dues
    fixed: list[Due] = []
    for part in dues:
        if part["reason"] == "restaurant_fee":
            pips = roll_one(game, chance, seat, "restaurant")
            amount = game.printed.restaurant_fees[part["count"] - 1][pips - 1]
            fixed.append({**part, "amount": amount, "count": pips})
        else:
            fixed.append(part)
    return fixed
