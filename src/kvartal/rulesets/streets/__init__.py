"""The street game, with all its parts."""

from kvartal.bots.streets import StreetTactics
from kvartal.editions.reading import BUNDLED_FOLDER
from kvartal.encoding.streets import StreetEncoding
from kvartal.registry import Part, RuleSet
from kvartal.rules.streets.game import StreetGame
from kvartal.rulesets.streets.banking import StreetBanking
from kvartal.rulesets.streets.format import StreetFormat
from kvartal.rulesets.streets.reasons import StreetReasons
from kvartal.rulesets.streets.soundness import StreetSoundness


def _studio() -> list[Part]:
    from kvartal.rulesets.streets.book import BOOK, KEYWORDS
    from kvartal.rulesets.streets.box import StreetBox
    from kvartal.rulesets.streets.probing import StreetProbing

    return [BOOK, KEYWORDS, StreetBox(), StreetProbing()]


STREETS = RuleSet(
    StreetGame,
    StreetFormat(),
    StreetSoundness(),
    StreetTactics(),
    StreetReasons(),
    StreetBanking(),
    StreetEncoding(),
    editions=[BUNDLED_FOLDER / f"{name}.toml" for name in ("oslo", "london", "atlantic-city")],
    studio=_studio,
)
