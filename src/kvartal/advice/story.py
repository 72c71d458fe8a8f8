"""A game's story: the chances over time, and the moments that turned them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from typing_extensions import TypedDict

from kvartal.advice.chances import chances
from kvartal.editions.setups import Setup
from kvartal.engine.copying import copied
from kvartal.mechanics.game import UNKNOWN, BoardGame
from kvartal.records.changes import apply_change, final_position, positions_of
from kvartal.records.format import Entry, Record, Saved
from kvartal.records.undo import standing_versions

MOST_TURNS_TOLD = 5
LEAST_SWING = 0.06
# These only carry out what a roll has settled. Buying is so usual that the landing is the luck.
FORCED = ("end_turn", "buy", "pay", "concede", "keep_mortgages", "pass", "claim")
# These change nothing until a trade or an auction is closed.
HAGGLING = ("offer", "decline_offer", "withdraw_offer", "bid", "bid_up_to", "sit_out")
RAISING = ("mortgage", "sell_building", "sell_down", "sell_share")

Cause = Literal["luck", "decision"]


class Point(TypedDict):
    """`round` has a fraction for how far into the round it is."""

    round: float
    chances: list[float]


class TurningPoint(TypedDict):
    """Entries `first` to `last`, in which `by` rolled or chose, changed `seat`'s chance.

    `decisive` is the one among them that changed it most.
    """

    first: int
    last: int
    decisive: int
    round: float
    cause: Cause
    by: int
    seat: int
    before: float
    after: float


class Story(TypedDict):
    points: list[Point]
    turning_points: list[TurningPoint]


@dataclass
class Moment:
    """A roll with all that it forces, or one player's choices in a row, and how things end."""

    cause: Cause
    by: int
    first: int
    last: int
    round: int = 0
    chances: list[float] = field(default_factory=list)


def story(setup: Setup, record: Record) -> Story:
    moments = list(_moments(record))
    last_round = _last_round(record)
    ends = {moment.last: moment for moment in moments}
    for version, position in enumerate(positions_of(record["start"], record["entries"])):
        if moment := ends.get(version):
            game = _game_at(setup, position, last_round)
            moment.round, moment.chances = game.round, chances(game)
    rounds = _rounds([moment.round for moment in moments])
    points: list[Point] = []
    turns: list[TurningPoint] = []
    for moment, round in zip(moments, rounds, strict=True):
        if points:
            turns.append(_turn(moment, round, points[-1]["chances"], moment.chances))
        points.append({"round": round, "chances": moment.chances})
    # The count at the end only settles what was still unsure.
    if game.ending == "time":
        turns = turns[:-1]
    turns = sorted(turns, key=_swing, reverse=True)[:MOST_TURNS_TOLD]
    told = [turn for turn in turns if _swing(turn) >= LEAST_SWING]
    _find_decisive(setup, record, told, last_round)
    return {"points": points, "turning_points": sorted(told, key=lambda turn: turn["first"])}


def _find_decisive(
    setup: Setup, record: Record, turns: list[TurningPoint], last_round: int
) -> None:
    standing = set(standing_versions(record["entries"]))
    turn_at = {
        version: turn
        for turn in turns
        for version in standing.intersection(range(turn["first"], turn["last"] + 1))
    }
    before = greatest = 0.0
    for version, position in enumerate(positions_of(record["start"], record["entries"])):
        if turn := turn_at.get(version):
            if version == turn["first"]:
                before, greatest = turn["before"], 0.0
            after = chances(_game_at(setup, position, last_round))[turn["seat"]]
            swing = (after - before) * (turn["after"] - turn["before"])
            if swing > greatest:
                turn["decisive"], greatest = version, swing
            before = after


def _last_round(record: Record) -> int:
    """A record has no clock, but it shows in which round time was called."""
    end = final_position(record)
    is_timed = end["ending"] == "time" and record["options"].get("minutes") is not None
    return end["round"] if is_timed else UNKNOWN


def _game_at(setup: Setup, position: Saved, last_round: int) -> BoardGame:
    game = setup.blank()
    game.load(position)
    game.last_round = last_round
    return game


def _moments(record: Record) -> Iterator[Moment]:
    standing = set(standing_versions(record["entries"]))
    position = copied(record["start"])
    moment: Moment | None = None
    for version, entry in enumerate(record["entries"]):
        is_in_debt = any(frame["step"] == "debt" for frame in position["stack"][-1:])
        apply_change(position, entry["change"])
        if version not in standing:
            continue
        cause, by = _cause(entry, is_in_debt), _actor(entry, position)
        goes_on = moment is not None and (cause, by) == ("decision", moment.by)
        if moment is not None and (cause is None or (goes_on and moment.cause == "decision")):
            moment.last = version
            continue
        if moment is not None:
            yield moment
        moment = Moment(cause or "luck", by, version, version)
    if moment is not None:
        yield moment


def _cause(entry: Entry, is_in_debt: bool) -> Cause | None:
    """`None` for an entry that belongs to the moment before it."""
    kind = "" if entry["action"] is None else entry["action"]["type"]
    if entry["chance"]:
        return "luck"
    if any(event["type"] == "auction_ended" for event in entry["events"]):
        return "decision"
    is_forced = kind in FORCED or (is_in_debt and kind in RAISING)
    return None if is_forced or kind in HAGGLING else "decision"


def _actor(entry: Entry, position: Saved) -> int:
    for event in entry["events"]:
        if event["type"] == "auction_ended" and event["winner"] is not None:
            return event["winner"]
    return position["turn"] if entry["seat"] is None else entry["seat"]


def _rounds(rounds: list[int]) -> list[float]:
    return [round + at / count for round, count in Counter(rounds).items() for at in range(count)]


def _turn(moment: Moment, round: float, before: list[float], after: list[float]) -> TurningPoint:
    seat = max(range(len(after)), key=lambda one: abs(after[one] - before[one]))
    return {
        "first": moment.first,
        "last": moment.last,
        "decisive": moment.first,
        "round": round,
        "cause": moment.cause,
        "by": moment.by,
        "seat": seat,
        "before": before[seat],
        "after": after[seat],
    }


def _swing(turn: TurningPoint) -> float:
    return abs(turn["after"] - turn["before"])
