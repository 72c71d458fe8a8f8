"""One position as each seat sees it. What the seats share is worked out once."""

from typing import cast

from kvartal.mechanics.views import own_view
from kvartal.records.play import Play
from kvartal.schema.actions import Action
from kvartal.schema.views import View


class Sight:
    def __init__(self, play: Play) -> None:
        self.position = play.position
        self._play = play
        self._seen: dict[int | None, tuple[View, list[Action]]] = {None: (play.view(None), [])}

    def of(self, seat: int | None) -> tuple[View, list[Action]]:
        """The view, and the legal actions."""
        if seat is not None and seat not in self._seen:
            view = {**self._seen[None][0], **own_view(self._play.game, seat)}
            self._seen[seat] = cast(View, view), self._play.legal_actions(seat)
        return self._seen[seat]
