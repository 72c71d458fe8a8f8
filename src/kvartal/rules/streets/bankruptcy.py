"""Settling an estate (S50 to S52, SR23 to SR29)."""

from typing import Final

from mypy_extensions import i64

from kvartal.engine.chance import Chance
from kvartal.engine.position import BANK, or_bank
from kvartal.mechanics import debt, endings
from kvartal.rules.streets.building import sell_down
from kvartal.rules.streets.buying import BuyDeed, EstateSale
from kvartal.rules.streets.mortgages import InheritMortgages, mortgage
from kvartal.rules.streets.position import Streets
from kvartal.schema.money import Due

QUICK_BANKRUPTCIES: Final = 2


def go_bankrupt(game: Streets, chance: Chance, seat: i64, dues: list[Due]) -> None:
    deeds = game.deeds_of(seat)
    for deed in deeds:
        if deed.level:
            sell_down(game, deed.set, [0] * len(deed.set.deeds))
    for deed in deeds:
        if not deed.mortgaged:
            mortgage(game, deed)
    debt.share_out(game, seat, dues)
    creditor = _creditor(dues)
    for deed in deeds:
        deed.mortgaged = creditor != BANK
        game.give(deed, creditor)
    _pass_on_jail_cards(game, chance, seat, creditor)
    squares = [deed.square.number for deed in deeds]
    if creditor == BANK:
        game.stack.append(EstateSale(sorted(squares + _left_unbought(game, seat))))
    else:
        game.stack.append(InheritMortgages(creditor, squares))
    endings.leave(game, chance, seat, creditor)


def resign_in_debt(game: Streets, chance: Chance, seat: i64, dues: list[Due]) -> None:
    """A debtor who can pay does so first, and is then bankrupt to the bank (SR29)."""
    if game.means(seat) < debt.total(dues):
        go_bankrupt(game, chance, seat, dues)
        return
    debt.follow_plan(game, chance, seat, debt.total(dues))
    debt.pay(game, seat, dues)
    go_bankrupt(game, chance, seat, [])


def _creditor(dues: list[Due]) -> int:
    """Who takes over the estate. When a card pays each player, none is favoured (SR24)."""
    return or_bank(dues[0]["payee"]) if dues and dues[0]["reason"] != "pay_each" else BANK


def _left_unbought(game: Streets, seat: i64) -> list[int]:
    """A lander who resigns has not bought the deed, so it must be auctioned too (S14)."""
    asked = [step for step in game.stack if isinstance(step, BuyDeed) and step.seat == seat]
    return [step.square for step in asked if step.auction(game) is not None]


def _pass_on_jail_cards(game: Streets, chance: Chance, seat: i64, creditor: i64) -> None:
    status = game.jail[seat]
    for card in status.cards:
        if creditor == BANK:
            chance.put_under(card.deck, card.number)
        else:
            game.jail[creditor].cards.append(card)
    status.cards = []
    status.in_jail = False
    status.misses = 0
