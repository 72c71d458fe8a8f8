"""Whether an opened game can be played on. How it came about is for `verify` to judge."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from kvartal.bank.drafts import owners
from kvartal.editions.common import MOST_SQUARES
from kvartal.editions.setups import Setup
from kvartal.engine.position import BANK
from kvartal.engine.randomness import WORD
from kvartal.mechanics.auction import Auction
from kvartal.mechanics.cards import cards_in_play
from kvartal.mechanics.game import BoardGame
from kvartal.records.changes import same
from kvartal.records.format import Saved
from kvartal.records.holdings import are_possible, misfits, soundness_of
from kvartal.records.play import Play
from kvartal.schema.events import Lot
from kvartal.schema.money import Due, Ending, Goods, Offer, Reason, Result

# What a name may hold, wherever it stands in a saved position.
SEATS = {"seat", "first", "turn", "to", "visitor"}
SEAT_LISTS = {"owners", "resigning", "winners", "sellers", "bidders", "passed", "unasked", "keen"}
SEAT_LISTS |= {"in_first_lap"}
SQUARE_LISTS = {"squares", "lift", "mortgaged"}
COUNTS = {"cash", "amount", "bid", "lowest", "count", "round", "turns", "offers_made", "id"}
COUNTS |= {"doubles", "misses", "houses", "jail_cards", "pot"}
FLAGS = {"bankrupt", "opened", "made", "misses_throw", "moves_double", "last_claims_called"}
FLAGS |= {"hotel", "in_jail"}
WORDS = {"reason": get_args(Reason), "lot": get_args(Lot), "ending": (None, *get_args(Ending))}
# Beyond this a browser's numbers are not exact, and the compiled engine's soon overflow.
LARGEST_COUNT = 2**53

SHAPES: dict[str, TypeAdapter[Any]] = {
    "result": TypeAdapter(Result | None),
    "offers": TypeAdapter(list[Offer]),
}


def faults_in_position(setup: Setup, position: Saved) -> list[str]:
    return faults_in_values(setup, setup.blank().upgrade(position))


def faults_in_values(setup: Setup, position: Saved) -> list[str]:
    """For a position or a part of one."""
    return [
        f"record: the position's {path} cannot be {value!r:.60}"
        for path, value in _values("", position)
        if not _fits(setup, path, value)
    ]


def faults_in_form(position: Saved, saved_again: Saved) -> list[str]:
    """Later entries change the position as it is saved again, so the two must be alike."""
    return [
        f"record: the position's {name} has something missing, repeated or out of place"
        for name in saved_again
        if not same(position.get(name), saved_again[name])
    ]


def faults_in_play(play: Play) -> list[str]:
    """A view that cannot be built raises whatever it runs into."""
    game, board = play.game, play.setup.board
    for seat in range(len(game.players)):
        play.view(seat)
    faults = []
    if not play.over and not _has_a_move(play):
        faults.append("record: the game is not over, but nobody has a move")
    if not all(_can_close(game, step) for step in game.stack if isinstance(step, Auction)):
        faults.append("record: an auction has a bid without the cash, or a seller without the lot")
    holdings = game.saved_holdings()
    has_owners = all(game.is_playing(seat) for one in holdings for seat in owners(one))
    if not has_owners or not are_possible(play.setup, holdings):
        faults.append("record: the position's holdings are not possible on this board")
    faults += [
        f"record: the position's stack/{place} does not fit what the players hold"
        for place in misfits(game)
    ]
    faults += soundness_of(game).faults(game)
    out = [(card.deck, card.number) for card in game.cards_held() + cards_in_play(game)]
    piled = [(deck, card) for deck, cards in enumerate(play.chance.decks) for card in cards]
    whole = {(card.deck, card.number): card.copies for card in board.cards}
    if len(play.chance.decks) != len(board.decks) or Counter(out + piled) != whole:
        faults.append("record.secrets.decks: expected each of the edition's cards once")
    if any(not 1 <= pips <= 6 for pips in play.chance.script.dice):
        faults.append("record.secrets.script.dice: expected dice from 1 to 6")
    words = play.chance.randomness.save()
    if words is not None and not (any(words) and all(0 <= word <= WORD for word in words)):
        faults.append("record.secrets.generator: expected four 32-bit numbers, not all 0")
    return faults


def _can_close(game: BoardGame, auction: Auction[Any]) -> bool:
    lot: Goods = {"cash": 0, "squares": [auction.square], "jail_cards": 0}
    if auction.lot == "share" and game.check_goods(auction.seller, lot) is not None:
        return False
    bids = [*enumerate(game.top_bids), (auction.leader, auction.bid)]
    return all(amount <= game.players[seat].cash for seat, amount in bids)


def _has_a_move(play: Play) -> bool:
    return len(play.game.seats_from(0)) > 1 and bool(play.legal_actions(play.waiting_for[0]))


def _values(parent: str, holder: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(holder, dict | list):
        for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
            yield f"{parent}{key}", value
            yield from _values(f"{parent}{key}/", value)


def _fits(setup: Setup, path: str, value: Any) -> bool:
    seats, squares = range(len(setup.players)), range(setup.board.size)
    name = path.rpartition("/")[2]
    if name in FLAGS or (name == "mortgaged" and path.startswith("deeds/")):
        return type(value) is bool
    if name == "steps":
        return _within(value, range(-MOST_SQUARES, MOST_SQUARES + 1))
    if path in SHAPES:
        return _has_shape(SHAPES[path], value)
    if name == "card":
        return value is None or any(value in (card.id, card.number) for card in setup.board.cards)
    if name in WORDS:
        return value in WORDS[name]
    if name in COUNTS or (path.startswith("top_bids/") and value is not None):
        return _within(value, range(LARGEST_COUNT))
    if name in SEATS or (name in ("owner", "payee") and value is not None):
        return _within(value, seats)
    if name in ("seller", "leader"):
        return _within(value, range(BANK, len(seats)))
    if name == "square":
        return _within(value, squares) or (value is None and "/due" in path)
    if name in SEAT_LISTS or name in SQUARE_LISTS:
        allowed = seats if name in SEAT_LISTS else squares
        return isinstance(value, list) and all(_within(each, allowed) for each in value)
    if name == "dues" or name == "due":
        dues = value if name == "dues" else [value]
        return isinstance(dues, list) and all(_is_a_due(each) for each in dues)
    return name != "top_bids" or (isinstance(value, list) and len(value) == len(seats))


def _within(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed


def _has_shape(shape: TypeAdapter[Any], value: object) -> bool:
    try:
        return same(shape.validate_python(value), value)
    except ValidationError:
        return False


def _is_a_due(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == Due.__required_keys__
