"""Leaving the game, and the end of it."""

from typing import Final

from mypy_extensions import i64

from kvartal.engine import loop
from kvartal.engine.chance import Chance
from kvartal.engine.position import or_none
from kvartal.mechanics import trade
from kvartal.mechanics.cards import cards_in_play
from kvartal.mechanics.debt import Debt
from kvartal.mechanics.game import NO_TOP_BID, BoardGame
from kvartal.mechanics.turns import Pause
from kvartal.schema.actions import Action
from kvartal.schema.money import Ending, Result

RESIGN: Final[Action] = {"type": "resign"}


def resign(game: BoardGame, seat: i64) -> None:
    game.resigning.append(seat)
    game.top_bids[seat] = NO_TOP_BID
    game.tell({"type": "resigned", "seat": seat})


def call_time(game: BoardGame) -> None:
    game.tell({"type": "time_ran_out"})
    if game.ending is None:
        game.ending = "time"


def leave(game: BoardGame, chance: Chance, seat: i64, creditor: i64) -> None:
    """Take a player whose estate is gone out of the game. A sole survivor wins at once."""
    game.players[seat].bankrupt = True
    if seat in game.resigning:
        game.resigning.remove(seat)
    game.tell({"type": "bankrupt", "seat": seat, "creditor": or_none(creditor)})
    trade.drop_impossible(game)
    if game.players_left() == 1:
        _finish(game, chance, "last_survivor")
    elif _all_but_one_have_given_up(game):
        game.go_bankrupt(chance, game.resigning[0], [])
    elif game.ends_by_bankruptcy():
        game.ending = "bankruptcy"


def _all_but_one_have_given_up(game: BoardGame) -> bool:
    """Then no resignation waits, since its player might win meanwhile (SR35, AR30)."""
    return game.players_left() - len(game.resigning) <= 1


def interrupt(game: BoardGame, chance: Chance) -> bool:
    """Let in lapsed offers, resignations and the ending, as far as the business in hand allows."""
    if game.offers:
        trade.drop_impossible(game)
    if not game.resigning and game.ending is None:
        return False
    if game.is_running() and (_is_resigners_debt(game) or not _all_but_one_have_given_up(game)):
        return _answer_for_resigner(game, chance)
    if game.resigning:
        game.go_bankrupt(chance, game.resigning[0], [])
        return True
    # When time is up the roll in progress is still resolved, purchase included (SR32, AR28).
    if game.ending == "time" and game.stack and not isinstance(game.stack[-1], Pause):
        return False
    if game.ending is not None and not game.call_before_count():
        _finish(game, chance, game.ending)
    return True


def _is_resigners_debt(game: BoardGame) -> bool:
    step = game.stack[-1]
    return isinstance(step, Debt) and step.seat in game.resigning


def _answer_for_resigner(game: BoardGame, chance: Chance) -> bool:
    """Nobody waits for a player who has resigned (SR29, AR26)."""
    decision = game.decision()
    if decision.seat not in game.resigning:
        return False
    if isinstance(decision, Debt):
        game.stack.pop()
        game.resign_in_debt(chance, decision.seat, decision.dues)
    else:
        loop.carry_out(game, chance, decision.seat, loop.default_answer(game))
    return True


def _finish(game: BoardGame, chance: Chance, ending: Ending) -> None:
    for card in cards_in_play(game):
        chance.put_under(card.deck, card.number)
    game.stack.clear()
    game.offers.clear()
    game.resigning.clear()
    game.ending = ending
    game.result = count_wealth(game, ending)
    game.tell({"type": "game_ended", "result": game.result})


def count_wealth(game: BoardGame, ending: Ending) -> Result:
    survivors = game.seats_from(0)
    lines = [game.wealth_lines(seat) for seat in range(len(game.players))]
    wealth = [sum(line["amount"] for line in counted) for counted in lines]
    greatest = max(wealth[seat] for seat in survivors)
    return {
        "ending": ending,
        "winners": [seat for seat in survivors if wealth[seat] == greatest],
        "wealth": lines,
    }
