"""What can change hands in a trade (S41 to S43)."""

from mypy_extensions import i64

from kvartal.rules.streets.position import Streets
from kvartal.schema.money import Goods
from kvartal.schema.refusals import Refusal


def check_goods(game: Streets, seat: i64, goods: Goods) -> Refusal | None:
    if goods["jail_cards"] > len(game.jail[seat].cards):
        return "goods_not_held"
    for square in goods["squares"]:
        deed = game.find(square)
        if deed is None or deed.owner != seat or goods["squares"].count(square) > 1:
            return "goods_not_held"
        if deed.set.has_buildings():
            return "set_has_buildings"
    return None


def hand_over(game: Streets, giver: i64, receiver: i64, goods: Goods) -> None:
    for square in goods["squares"]:
        game.give(game.deed(square), receiver)
    for _ in range(goods["jail_cards"]):
        game.jail[receiver].cards.append(game.jail[giver].cards.pop(0))
