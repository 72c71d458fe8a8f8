"""The street game as a seat sees it."""

from mypy_extensions import i64

from kvartal.engine.position import BANK
from kvartal.mechanics.views import common_view
from kvartal.rules.streets.building import build_cost, refund
from kvartal.rules.streets.mortgages import fee
from kvartal.rules.streets.position import Deed, Streets
from kvartal.rules.streets.rent import earns_rent, rent_line, rent_now
from kvartal.schema.views import DeedView, StreetView


def street_view(game: Streets, seat: i64) -> StreetView:
    return {
        "rules": "streets",
        "options": game.options,
        **common_view(game, seat),
        "deeds": _deed_views(game),
        "jail": game.jail_states(),
        "houses_left": game.houses_left,
        "hotels_left": game.hotels_left,
        "pot": game.pot,
        "in_first_lap": list(game.in_first_lap),
    }


def _deed_views(game: Streets) -> list[DeedView]:
    if game.shown_deeds.is_outdated(game.deed_figures() + [int(one.in_jail) for one in game.jail]):
        game.shown_deeds.kept = [_deed_view(game, deed) for deed in game.deeds]
    return game.shown_deeds.kept


def _deed_view(game: Streets, deed: Deed) -> DeedView:
    earns = deed.owner != BANK and earns_rent(game, deed)
    return {
        **game.deed_state(deed),
        "set": deed.set.id,
        "price": deed.square.price,
        "rent": rent_now(game, deed),
        "rent_line": rent_line(game, deed) if earns else None,
        "mortgage_value": deed.square.mortgage,
        "mortgage_fee": fee(game, deed),
        "build_cost": 0 if game.has_hotel(deed) else build_cost(game, deed),
        "refund": refund(game, deed, max(0, deed.level - 1)),
    }
