"""What the box and the booklet say of the publisher, the sponsors and how long a game takes."""

from itertools import islice

import segno
from barcode import EAN13  # type: ignore[import-untyped]

from kvartal.editions.reading import Edition
from kvartal.simulation import estimates
from kvartal.studio.balance.assumptions import USUAL
from kvartal.studio.balance.games import Table, checked_players
from kvartal.studio.balance.lengths import minutes_of
from kvartal.studio.printing.wording import Data, Wording
from kvartal.studio.sponsors import Places

GAMES = 16
# Beyond this, the box says that the players agree on a time, as the rules let them.
LONGEST_MINUTES = 240


def publisher_data(w: Wording) -> Data | None:
    publisher = w.edition.publisher
    if publisher is None:
        return None
    url, gtin = publisher.url, publisher.gtin
    link = url and (url if url.lower().startswith(("http://", "https://")) else f"https://{url}")
    address = ", ".join(filter(None, map(str.strip, (publisher.address or "").splitlines())))
    return {
        "name": publisher.name,
        "logo": publisher.logo,
        "lines": [line for line in (address, publisher.contact) if line],
        "url": link and link.partition("://")[2].removesuffix("/"),
        "qr": link and ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix],
        "gtin": gtin,
        "bars": gtin and EAN13(gtin[:12]).build()[0],
        "warning": w.text(publisher.warning) if publisher.warning else None,
    }


def sponsor_tile(w: Wording, sponsor: Places) -> Data:
    return {"name": w.text(sponsor.name), "logo": sponsor.logo}


def playing_time(w: Wording) -> str:
    shortest, longest = _usual_minutes(w.edition)
    if longest > LONGEST_MINUTES:
        return w.t("As long as you agree", "Så lenge dere avtaler")
    step = 30 if longest > 90 else 15
    first = max(step, round(shortest / step) * step)
    return f"{first}\N{EN DASH}{max(first + step, round(longest / step) * step)} min"


def _usual_minutes(edition: Edition) -> tuple[float, float]:
    """The middle half of some games between bots, as the balance report reckons them."""
    table = Table(edition, checked_players(edition, None))
    minutes = minutes_of(list(islice(table.games("box"), GAMES)), USUAL)
    return estimates.quantile(minutes, 0.25), estimates.quantile(minutes, 0.75)
