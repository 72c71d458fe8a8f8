"""The share game, with all its parts."""

from kvartal.bots.shares import ShareTactics
from kvartal.editions.reading import BUNDLED_FOLDER
from kvartal.encoding.shares import ShareEncoding
from kvartal.registry import Part, RuleSet
from kvartal.rules.shares.game import ShareGame
from kvartal.rulesets.shares.banking import ShareBanking
from kvartal.rulesets.shares.format import ShareFormat
from kvartal.rulesets.shares.soundness import ShareSoundness


def _studio() -> list[Part]:
    from kvartal.rulesets.shares.book import BOOK, KEYWORDS
    from kvartal.rulesets.shares.box import ShareBox
    from kvartal.rulesets.shares.probing import ShareProbing

    return [BOOK, KEYWORDS, ShareBox(), ShareProbing()]


SHARES = RuleSet(
    ShareGame,
    ShareFormat(),
    ShareSoundness(),
    ShareTactics(),
    ShareBanking(),
    ShareEncoding(),
    editions=[BUNDLED_FOLDER / "ofoten.toml"],
    studio=_studio,
)
