"""Settling an estate (AR26)."""

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK, or_bank
from kvartal.mechanics import debt, endings
from kvartal.rules.shares import claims, market
from kvartal.rules.shares.position import Shares, Train
from kvartal.schema.money import Due


def go_bankrupt(game: Shares, chance: Chance, seat: i64, dues: list[Due]) -> None:
    for company in game.companies_of(seat):
        while company.held_by(seat):
            market.sell(game, seat, company)
    # A claim that is made counts, even if it was waiting for a card to finish (AR14).
    dues = dues + claims.take_made(game, chance, seat)
    claims.lapse_at_bankruptcy(game, seat)
    debt.share_out(game, seat, dues)
    game.trains[seat] = Train()
    creditors = {or_bank(part["payee"]) for part in dues}
    endings.leave(game, chance, seat, creditors.pop() if len(creditors) == 1 else BANK)
