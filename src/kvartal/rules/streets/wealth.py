"""What a player is worth (S57), what a debtor can raise (SR21), and how best to raise it."""

from mypy_extensions import i64

from kvartal.rules.streets import building
from kvartal.rules.streets.mortgages import check_mortgage
from kvartal.rules.streets.position import Deed, Streets
from kvartal.schema.actions import Action
from kvartal.schema.money import WealthLine


def wealth_lines(game: Streets, seat: i64) -> list[WealthLine]:
    free = mortgaged = houses = hotels = 0
    for deed in game.deeds_of(seat):
        if deed.mortgaged:
            mortgaged += game.board.half(deed.square.price)
        else:
            free += deed.square.price
        if game.has_hotel(deed):
            hotels += deed.square.hotel + (game.hotel_level - 1) * deed.square.house
        else:
            houses += deed.level * deed.square.house
    return [
        {"kind": "cash", "amount": game.players[seat].cash},
        {"kind": "deeds", "amount": free},
        {"kind": "mortgaged", "amount": mortgaged},
        {"kind": "houses", "amount": houses},
        {"kind": "hotels", "amount": hotels},
    ]


def means(game: Streets, seat: i64) -> int:
    amount = game.players[seat].cash
    for deed in game.deeds:
        if deed.owner == seat and not deed.mortgaged:
            amount += deed.square.mortgage + building.refund(game, deed, 0)
    return amount


def next_to_raise(game: Streets, seat: i64, missing: int) -> Action:
    """Mortgages cost a tenth and buildings half, so mortgage first, what earns least first."""
    held = game.deeds_of(seat)
    free = [deed for deed in held if check_mortgage(deed) is None]
    if free:
        return {"type": "mortgage", "square": _first_needed(free, missing).square.number}
    built = [deed for deed in held if deed.level]
    deed = min(built, key=lambda deed: (game.has_hotel(deed), deed.square.house, -deed.level))
    deed = max(deed.set.deeds, key=lambda deed: deed.level)
    if building.must_sell_down(game, deed.set):
        houses = building.ways_to_sell_down(game, deed.set)[0]
        return {"type": "sell_down", "square": deed.set.deeds[0].square.number, "houses": houses}
    return {"type": "sell_building", "square": deed.square.number}


def _first_needed(free: list[Deed], missing: int) -> Deed:
    """The least useful deed, unless those that must follow it cover the sum without it."""
    chosen: list[Deed] = []
    raised = 0
    for deed in sorted(free, key=_usefulness):
        chosen.append(deed)
        raised += deed.square.mortgage
        if raised >= missing:
            break
    for deed in chosen[:-1]:
        if raised - deed.square.mortgage < missing:
            return deed
        raised -= deed.square.mortgage
    return chosen[-1]


def _usefulness(deed: Deed) -> tuple[bool, bool, int]:
    in_full_set = deed.set.is_streets and deed.set.owner == deed.owner
    return in_full_set, deed.square.kind == "station", deed.square.mortgage
