"""How often one address may do something."""

import time
from collections import deque

from kvartal.server.refusals import Refused


class RateLimit:
    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._moments: dict[str, deque[float]] = {}
        self._swept_at = time.monotonic()

    def spend(self, who: str) -> None:
        now = time.monotonic()
        if now - self._swept_at > self._seconds:
            recent = self._moments.items()
            self._moments = {key: at for key, at in recent if at and now - at[-1] < self._seconds}
            self._swept_at = now
        moments = self._moments.setdefault(who, deque(maxlen=self._most))
        if len(moments) == self._most and now - moments[0] < self._seconds:
            raise Refused("too_many_requests")
        moments.append(now)

    def refund(self, who: str) -> None:
        if self._moments.get(who):
            self._moments[who].pop()
