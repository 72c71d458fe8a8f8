"""Books and lines that were saved before a field was added. What is given is left as it is."""

from typing import Any, TypeVar, cast

from kvartal.bank.banking import banking_of
from kvartal.mechanics.game import BoardGame
from kvartal.schema.bank import Draft, Estates

D = TypeVar("D", bound=Draft)


class Upgrade:
    """Holdings and the auction are parts of a game's position, so the game fills those in."""

    def __init__(self, blank: BoardGame) -> None:
        self._game = blank
        self._saved = blank.save()

    def books(self, saved: dict[str, Any]) -> dict[str, Any]:
        """A field that is added to `Books` is filled in here."""
        return {
            "laps": [0] * len(self._game.players),
            "learned": {},
            **saved,
            "estates": self._estates(saved["estates"]),
            "requests": list(map(self.draft, saved["requests"])),
            "auction": saved["auction"] and self._auction(saved["auction"]),
        }

    def draft(self, draft: D) -> D:
        before, after = (one and self._estates(one) for one in (draft["before"], draft["after"]))
        return cast(D, {**draft, "before": before, "after": after})

    def _estates(self, estates: Estates) -> Estates:
        holdings = self._part(self._game.holdings_field, estates["holdings"])
        return {**estates, "holdings": holdings}

    def _auction(self, saved: dict[str, Any]) -> dict[str, Any]:
        (frame,) = self._part("stack", [{"step": banking_of(self._game).auction.name, **saved}])
        return {name: value for name, value in frame.items() if name in saved or name != "step"}

    def _part(self, field: str, value: Any) -> Any:
        return self._game.upgrade({**self._saved, field: value})[field]
