"""The part of a view that every game has. Of the secrets, a seat sees only its own part.

Later moves leave a view as it is. Views share parts, so whoever would change one copies it.
"""

from typing import Any, Final, cast

from mypy_extensions import i64

from kvartal.engine import loop
from kvartal.engine.copying import copied
from kvartal.engine.position import or_none
from kvartal.engine.steps import NOBODY
from kvartal.mechanics import trade
from kvartal.mechanics.cards import cards_in_play
from kvartal.mechanics.game import UNKNOWN, BoardGame
from kvartal.schema.actions import Action
from kvartal.schema.views import Blocked, CommonView, OwnView

_choices: Final[dict[object, Any]] = {}


def common_view(game: BoardGame, seat: i64) -> CommonView:
    over = game.result is not None
    cards = cards_in_play(game)
    return {
        **own_view(game, seat, legal_and_blocked(game, seat)[1]),
        "round": game.round,
        "rounds_left": None if game.last_round == UNKNOWN else _rounds_left(game),
        "seconds_left": or_none(game.seconds_left),
        "turn": game.turn,
        "players": [
            {
                "name": player.name,
                "cash": player.cash,
                "square": player.square,
                "bankrupt": player.bankrupt,
                "resigning": number in game.resigning,
                "wealth": game.wealth(number),
            }
            for number, player in enumerate(game.players)
        ],
        "question": None if over else copied(game.decision().question(game)),
        "card": cards[-1].id if cards else None,
        "offers": [{**offer, "effects": trade.effects(game, offer)} for offer in game.offers],
        "ending": game.ending,
        "result": game.result,
    }


def _rounds_left(game: BoardGame) -> i64:
    """The round in play counts."""
    return 0 if game.result is not None else game.last_round - game.round + 1


def own_view(game: BoardGame, seat: i64, blocked: list[Blocked]) -> OwnView:
    """All in which a seat's view differs from a spectator's."""
    partners = game.others(seat) if game.is_playing(seat) and game.result is None else []
    view: Any = {
        "seat": or_none(seat),
        "trade_partners": [other for other in partners if trade.is_open(game, seat, other)],
    }
    for secret in game.secrets:
        own = secret.own
        if own is not None:
            view[secret.shown_as] = None if seat == NOBODY else own(game, seat)
    view["blocked"] = blocked
    return cast(OwnView, view)


def legal_and_blocked(game: BoardGame, seat: i64) -> tuple[list[Action], list[Blocked]]:
    legal: list[Action] = []
    blocked: list[Blocked] = []
    for action in [] if seat == NOBODY else loop.candidates(game, seat):
        code = loop.refusal(game, seat, action)
        if code is None:
            legal.append(_shared(action, None, action))
        else:
            blocked.append(_shared(action, code, {"action": action, "code": code}))
    return legal, blocked


def _shared(action: Action, code: str | None, choice: Any) -> Any:
    """Most choices are about a square, and last for many moves. All games share one of each."""
    if len(action) != 2 or "square" not in action:
        return choice
    return _choices.setdefault((action["type"], action["square"], code), choice)
