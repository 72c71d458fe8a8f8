"""Filling in the templates. They escape every value, so the maker's text stays text."""

from base64 import b64encode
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
from kvartal.studio.sponsors import stands_in

# The sponsor's page shows what these numbers of boxes give, if each is played so often.
BOXES = (1, 100, 500)
GAMES_A_BOX = 10
# The browser app's build brings its typeface. Without it, the page uses the reader's own.
FONTS = Path(__file__).parents[3] / "server" / "static" / "print" / "fonts"
WEIGHTS = {400: "400Regular.ttf", 700: "700Bold.ttf"}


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


def _fonts() -> dict[int, str]:
    return {
        weight: b64encode((FONTS / name).read_bytes()).decode()
        for weight, name in WEIGHTS.items()
        if (FONTS / name).is_file()
    }


def render(report: Findings, say: Wording) -> str:
    edition = report.edition
    axis = charts.minutes_axis(report.lengths)
    page = _templates().get_template("report.html")
    return page.render(
        report=report,
        edition=edition,
        stands_in=stands_in(edition),
        usual=report.usual,
        say=say,
        inf=inf,
        fonts=_fonts(),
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
