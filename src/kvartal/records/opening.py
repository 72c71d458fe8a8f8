"""Reading a record or a save, which may be damaged or come from a newer version."""

import json
from collections import Counter

from pydantic import TypeAdapter

from kvartal.editions.reading import check_edition, decode
from kvartal.editions.setups import Setup
from kvartal.errors import BadInput
from kvartal.mechanics.cards import cards_in_play
from kvartal.problems import checked
from kvartal.records.changes import final_position
from kvartal.records.format import FORMAT, Header, Record
from kvartal.records.play import Play

_record = TypeAdapter(Record)


def read_record(text: str | bytes) -> Record:
    if isinstance(text, bytes):
        text = decode(text, "record")
    if not isinstance(text, str):
        raise BadInput(f"record: expected JSON text, got {type(text).__name__}")
    try:
        raw = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"record: expected JSON: {error}") from None
    return check_record(raw)


def check_record(raw: object) -> Record:
    if not isinstance(raw, dict) or "format" not in raw:
        raise BadInput("record: expected a game saved by Kvartal")
    if isinstance(raw["format"], int) and raw["format"] > FORMAT:
        raise BadInput(f"record: format {raw['format']} is from a newer Kvartal; upgrade it")
    record = checked(_record, raw, "record")
    if not record["entries"]:
        raise BadInput("record.entries: expected at least the set-up")
    return record


def setup_of(header: Header) -> Setup:
    edition = check_edition(header["edition"], "record.edition")
    return Setup(edition, header["players"], header["options"])


def open_record(record: Record) -> Play:
    setup = setup_of(record)
    try:
        play = Play.resume(setup, final_position(record), record.get("secrets"))
        for seat in range(len(setup.players)):
            play.view(seat)
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError) as error:
        raise BadInput(f"record: its entries do not add up to a position ({error!r})") from None
    _check_sound(play)
    return play


def _check_sound(play: Play) -> None:
    game, board = play.game, play.setup.board
    for seat, player in enumerate(game.players):
        cash_is_sound = type(player.cash) is int and player.cash >= 0
        if not cash_is_sound or player.square not in range(board.size):
            raise BadInput(f"record: player {seat} has an impossible balance or square")
    out = [(card.deck, card.number) for card in game.cards_held() + cards_in_play(game)]
    piled = [(deck, card) for deck, cards in enumerate(play.chance.decks) for card in cards]
    if Counter(out + piled) != {(card.deck, card.number): card.copies for card in board.cards}:
        raise BadInput("record.secrets.decks: expected each of the edition's cards once")
