"""Playing a record through today's rules."""

import json
from contextlib import suppress
from typing import Any, cast

from kvartal.engine.chance import load_outcomes
from kvartal.engine.copying import copied
from kvartal.engine.randomness import Randomness
from kvartal.errors import IllegalAction
from kvartal.records.changes import apply_change, same, touches
from kvartal.records.format import Change, Entry, Record, Saved
from kvartal.records.older import change_from, without_added
from kvartal.records.opening import DAMAGE, setup_of, upgraded_or_same
from kvartal.records.play import Play
from kvartal.records.secrecy import public_entry
from kvartal.records.undo import go_back
from kvartal.schema.actions import Action


def first_difference(record: Record) -> str | None:
    """Where the rules first disagree with the record, or `None` if they never do."""
    return _play_through(record, [])


def with_its_claims(record: Record) -> Record:
    """A running game's record hides its claims, but they follow from the moves that it shows."""
    entries, game = record["entries"], setup_of(record).blank()
    is_hidden = not any(touches(entry["change"], "claims") for entry in entries)
    changes: list[Change] = []
    if not game.has_claims() or not is_hidden or _play_through(record, changes) is not None:
        return record
    whole = [
        {**entry, "change": entry["change"] | _about_claims(change)}
        for entry, change in zip(entries, changes, strict=True)
    ]
    return cast(Record, {**record, "entries": whole})


def _about_claims(change: Change) -> Change:
    return {path: value for path, value in change.items() if path.split("/")[0] == "claims"}


def _play_through(record: Record, changes: list[Change]) -> str | None:
    """Notes in `changes` what the rules give for each entry, secrets and all."""
    entries = record["entries"]
    for version, entry in enumerate(entries):
        if any(not 1 <= pips <= 6 for pips in entry["chance"].get("dice", [])):
            return f"entry {version}: a die shows 1 to 6"
    setup = setup_of(record)
    rules = setup.edition.rules
    script = load_outcomes(entries[0]["chance"])
    try:
        play, replayed = Play.begin(setup, record["given"], Randomness(), script)
    except DAMAGE as error:
        return f"entry 0: the set-up is impossible: {error}"
    recorded = copied(record["start"])
    before = record["start"]
    if not same(upgraded_or_same(play.game.upgrade, recorded), setup.blank().save()):
        return "start: it is not the position before set-up"
    # A record handed out in mid-game has its top bids hidden.
    is_public = any(entry["action"] is None and "undo_to" not in entry for entry in entries[1:])
    returned_to = {entry.get("undo_to") for entry in entries}
    earlier: dict[int, Saved] = {}
    for version, entry in enumerate(entries):
        if "undo_to" in entry:
            seat, to = entry["seat"], entry["undo_to"]
            if seat is None or to not in earlier:
                return f"entry {version}: an undo needs a seat and an earlier entry"
            play, replayed = go_back(play, earlier[to], seat, to, reshuffle=True)
        elif version:
            try:
                replayed = _replay(play, entry, is_public)
            except IllegalAction as error:
                return f"entry {version}: the rules refuse {_show(entry['action'])}: {error}"
        with suppress(*DAMAGE):
            apply_change(recorded, entry["change"])
        upgraded = upgraded_or_same(play.game.upgrade, recorded)
        if upgraded != recorded:
            # The entry is older than some fields, so it is compared without them.
            as_then = without_added(play.position, recorded, upgraded)
            play = Play.resume(setup, as_then, play.secrets())
        replayed["change"] = change_from(before, play.position)
        before = play.position
        changes.append(replayed["change"])
        may_be_hidden = entry == public_entry(entry, rules)
        difference = _compare(entry, public_entry(replayed, rules) if may_be_hidden else replayed)
        if difference:
            return f"entry {version}, {difference}"
        if version in returned_to:
            earlier[version] = play.position
    return None


def _replay(play: Play, entry: Entry, is_public: bool) -> Entry:
    """Bids that a hidden top bid made are played as ordinary bids."""
    play.chance.script = load_outcomes(entry["chance"])
    replayed: Entry = {**entry, "chance": {}, "events": []}

    def act(seat: int | None, action: Action) -> None:
        part = play.apply(seat, action)
        replayed["events"] += part["events"]
        for kind, outcomes in part["chance"].items():
            replayed["chance"].setdefault(kind, []).extend(outcomes)

    if entry["action"] is not None:
        act(entry["seat"], entry["action"])
    while is_public and len(replayed["events"]) < len(entry["events"]):
        event = entry["events"][len(replayed["events"])]
        if event["type"] == "bid":
            act(event["seat"], {"type": "bid", "amount": event["amount"]})
        elif event["type"] == "passed":
            act(event["seat"], {"type": "pass"})
        else:
            break
    return replayed


def _compare(recorded: Entry, replayed: Entry) -> str | None:
    pairs: list[tuple[str, Any, Any]] = [("chance", recorded["chance"], replayed["chance"])]
    for index in range(max(len(recorded["events"]), len(replayed["events"]))):
        ours, theirs = recorded["events"][index : index + 1], replayed["events"][index : index + 1]
        pairs.append((f"event {index}", ours[0] if ours else None, theirs[0] if theirs else None))
    for path in {**recorded["change"], **replayed["change"]}:
        ours_now = recorded["change"].get(path, "no change")
        pairs.append((path, ours_now, replayed["change"].get(path, "no change")))
    for place, has, gives in pairs:
        if not same(has, gives):
            return f"{place}: the record has {_show(has)}, the rules give {_show(gives)}"
    return None


def _show(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
