"""The appraiser that suits a game."""

from kvartal.bots.worth.appraiser import Appraiser
from kvartal.bots.worth.shares import ShareAppraiser
from kvartal.bots.worth.streets import StreetAppraiser
from kvartal.mechanics.game import BoardGame
from kvartal.rules.shares.position import Shares
from kvartal.rules.streets.position import Streets


def appraiser_for(game: BoardGame) -> Appraiser:
    if isinstance(game, Streets):
        return StreetAppraiser(game)
    assert isinstance(game, Shares)
    return ShareAppraiser(game)
