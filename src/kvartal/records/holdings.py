"""Whether saved deeds and shares, and the questions about them, could be those of a game."""

from collections.abc import Iterator
from typing import Any

from kvartal.bank.books import estates_of
from kvartal.editions.setups import Setup, arrange
from kvartal.engine.position import BANK
from kvartal.engine.steps import NOBODY, Step
from kvartal.errors import BadInput
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.buying import Buy
from kvartal.mechanics.game import BoardGame
from kvartal.records.changes import same
from kvartal.rules.shares.forced_auctions import PickShare
from kvartal.rules.shares.position import Shares
from kvartal.rules.streets.building import check_build, next_building
from kvartal.rules.streets.buying import EstateSale
from kvartal.rules.streets.last_building import (
    AskRivals,
    BuildingAuction,
    LastBuilding,
    PlaceBuilding,
    sites,
)
from kvartal.rules.streets.mortgages import InheritMortgages
from kvartal.rules.streets.position import Streets

# Nothing breaks in on these questions.
ALWAYS_ON_TOP = (Auction, LastBuilding, InheritMortgages, PickShare)


def are_possible(setup: Setup, holdings: list[dict[str, Any]]) -> bool:
    """All of a board's holdings or some sets, held to the same demands as a given position."""
    game = setup.blank()
    if isinstance(game, Streets):
        held = [one for one in holdings if one["owner"] is not None]
    else:
        held = [
            {"square": one["square"], "owner": seat} for one in holdings for seat in one["owners"]
        ]
    try:
        arrange(game, {"holdings": held})
    except BadInput:
        return False
    squares = [one["square"] for one in holdings]
    return same(holdings, [one for one in estates_of(game)["holdings"] if one["square"] in squares])


def misfits(game: BoardGame) -> Iterator[int]:
    """The places in the stack whose step does not fit, or would not once those above have run."""
    on_sale: set[int] = set()
    for place, step in enumerate(game.stack):
        # The loop drops the steps of a player who is out.
        if step.seat == NOBODY or game.is_playing(step.seat):
            is_buried = isinstance(step, ALWAYS_ON_TOP) and step is not game.stack[-1]
            if is_buried or on_sale & _lots(step) or not fits_holdings(game, step):
                yield place
            on_sale |= _lots(step)


def _lots(step: Step[Any]) -> set[int]:
    if isinstance(step, EstateSale):
        return set(step.squares)
    return {step.square} if isinstance(step, Buy | Auction) else set()


def fits_holdings(game: BoardGame, step: Step[Any]) -> bool:
    """What the step would sell, build or lift is there for it."""
    if isinstance(step, Auction) and not _has_its_bidders(game, step):
        return False
    if isinstance(game, Streets):
        return _fits_deeds(game, step)
    if isinstance(game, Shares) and isinstance(step, Buy | Auction):
        company = game.find(step.square)
        seller = step.seller if isinstance(step, Auction) else BANK
        return company is not None and company.held_by(seller) > 0
    return True


def _has_its_bidders(game: BoardGame, auction: Auction[Any]) -> bool:
    bidders = set(auction.bidders)
    return (
        len(bidders) == len(auction.bidders)
        and all(game.is_playing(seat) for seat in bidders)
        and {auction.seat, auction.leader, *auction.passed} <= {NOBODY, *bidders}
    )


def _fits_deeds(game: Streets, step: Step[Any]) -> bool:
    if isinstance(step, LastBuilding | BuildingAuction):
        return _can_be_built(game, step)
    if isinstance(step, Buy | Auction):
        return _are_held(game, [step.square], BANK)
    if isinstance(step, EstateSale):
        return _are_held(game, step.squares, BANK)
    if isinstance(step, InheritMortgages):
        squares = step.squares
        return _are_held(game, squares, step.seat) and game.mortgaged(squares) == squares
    return True


def _are_held(game: Streets, squares: list[int], seat: int) -> bool:
    return sorted(squares) == [
        deed.square.number for deed in game.deeds_of(seat) if deed.square.number in squares
    ]


def _can_be_built(game: Streets, step: LastBuilding | BuildingAuction) -> bool:
    deed = game.find(step.square)
    if deed is None or deed.owner == BANK or check_build(game, deed) is not None:
        return False
    if isinstance(step, PlaceBuilding) and step.bid > game.players[step.seat].cash:
        return False
    builders = [step.seat]
    if isinstance(step, AskRivals):
        builders += step.unasked + step.keen
    elif isinstance(step, BuildingAuction):
        builders += step.bidders
    return all(sites(game, seat, next_building(game, deed)) for seat in builders)
