"""A fault in words: what was found, and what to change."""

from math import inf
from typing import NamedTuple

from kvartal.studio.balance.faults import Fault
from kvartal.studio.balance.findings import Findings
from kvartal.studio.balance.games import MOST_ROUNDS
from kvartal.studio.balance.wording import Wording


class Advice(NamedTuple):
    title: str
    found: str
    change: str


def advice(report: Findings, fault: Fault, say: Wording) -> Advice:
    topic: str = fault.code
    values: dict[str, object] = {
        "value": say.rough(fault.value),
        "against": say.rough(fault.against),
        "whole": say.number(fault.value),
        "share": say.percent(fault.value),
        "usual": say.percent(fault.against),
        "rounds": MOST_ROUNDS,
    }
    if fault.players:
        values["players"] = fault.players[0]
    if isinstance(fault.subject, str):
        values["name"] = say.series(fault.subject)
        if inf in (fault.value, fault.against):
            topic = "idle_series" if fault.value == inf else "only_series"
        elif fault.code != "winning_series":
            fast, slow = sorted((fault.value, fault.against))
            values["times"] = say.number(slow / fast)
    elif fault.subject is not None and fault.code == "unfair_start":
        values["place"] = fault.subject + 1
    elif fault.subject is not None:
        places = report.sponsors[fault.subject].places
        values["name"] = say.text(places.name)
        topic = "rare_square" if places.squares else "rare_card"
    title, found, change = (say(f"{topic}.{part}", **values) for part in Advice._fields)
    if others := [str(count) for count in sorted(fault.players[1:])]:
        found += " " + say("summary.also", players=say.listed(others))
    return Advice(title, found, change)
