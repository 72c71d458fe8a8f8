"""What an edition's maker is told, in both languages."""

from dataclasses import dataclass
from typing import Any

from kvartal.errors import BadInput


@dataclass(frozen=True)
class Message:
    nb: str
    en: str

    def __str__(self) -> str:
        return self.en

    def at(self, place: "Message | str") -> "Message":
        if isinstance(place, str):
            place = Message(place, place)
        return Message(f"{place.nb}: {self.nb}", f"{place.en}: {self.en}") if place.en else self


class Refused(BadInput):
    """`problems` has the English of each of the `messages`."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*(message.en for message in messages))
        self.messages = list(messages)

    def __reduce__(self) -> tuple[Any, ...]:
        return Refused, tuple(self.messages)

    def at(self, place: Message | str) -> "Refused":
        return Refused(*(message.at(place) for message in self.messages))


def refused(nb: str, en: str) -> Refused:
    return Refused(Message(nb, en))


def quoted(text: object) -> str:
    """A maker's text, cut short and with nothing that could steer a terminal."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[:61])
    return f"“{shown[:60]}…”" if len(shown) > 60 else f"“{shown}”"
