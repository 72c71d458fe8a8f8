"""Filling in the templates. They escape every value, so the maker's text stays text."""

from functools import cache
from math import inf
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kvartal.studio import words
from kvartal.studio.balance.findings import Findings
from kvartal.studio.balance.games import MOST_ROUNDS
from kvartal.studio.balance.page import charts, heat_map
from kvartal.studio.balance.page.advice import advice
from kvartal.studio.balance.wording import Wording

# The sponsor's page shows what these numbers of boxes give, if each is played so often.
BOXES = (1, 100, 500)
GAMES_A_BOX = 10


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: f"{value:.2f}" if isinstance(value, float) else value,
    )


def render(report: Findings, say: Wording) -> str:
    edition = report.edition
    axis = charts.minutes_axis(report.lengths)
    page = _templates().get_template("report.html")
    return page.render(
        report=report,
        edition=edition,
        usual=report.usual,
        say=say,
        inf=inf,
        most_rounds=MOST_ROUNDS,
        warnings=[advice(report, fault, say) for fault in report.faults],
        cells=heat_map.cells(report, say),
        legend=heat_map.legend(),
        axis=axis,
        histogram=charts.histogram(report.usual, axis),
        colours={one.id: one.colour for one in edition.sets},
        card_texts={
            card.id: words.card_text(edition, card, say.language)
            for card in edition.cards
            if card.sponsor
        },
        boxes=BOXES,
        games_a_box=GAMES_A_BOX,
    )
