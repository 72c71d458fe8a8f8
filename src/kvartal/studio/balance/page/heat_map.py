"""The board, laid out as in the browser app, with each square coloured by its landing odds."""

import textwrap
from dataclasses import dataclass
from typing import NamedTuple

from kvartal.studio.balance.findings import Findings
from kvartal.studio.balance.landing import IN_JAIL
from kvartal.studio.balance.wording import Wording

SIZE = 1000
BAND = 18
# From seldom to often. All are light enough for dark text.
RAMP = [(214, 230, 234), (253, 249, 239), (247, 214, 130), (238, 158, 84), (228, 116, 84)]
# The ends of the ramp, as multiples of an even share.
COLDEST, HOTTEST = 0.7, 1.35
LETTER_WIDTH = 0.55
LINE_HEIGHT = 1.12


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Line(NamedTuple):
    text: str
    y: float
    size: float


@dataclass(frozen=True)
class Cell:
    box: Box
    band: Box
    middle: float
    name: str
    colour: str | None
    heat: str
    part: float
    lines: list[Line]
    figure: Line


def cells(report: Findings, say: Wording) -> list[Cell]:
    edition, found = report.edition, []
    colours = {one.id: one.colour for one in edition.sets}
    even = 1 / len(edition.squares)
    for number, (box, side) in enumerate(_lay_out(len(edition.squares))):
        square = edition.squares[number]
        part = report.landing[str(number)] / 100
        if square.kind == "jail":
            part += report.landing[IN_JAIL] / 100
        colour = colours.get(getattr(square, "set", ""))
        band, body = _split(box, side, 0 if box.width == box.height and not colour else BAND)
        name = say.text(square.name)
        lines, figure = _letter(name, say.percent(part, 1), body)
        heat = _heat((part / even - COLDEST) / (HOTTEST - COLDEST))
        middle = body.x + body.width / 2
        found.append(Cell(box, band, middle, name, colour, heat, part, lines, figure))
    return found


def legend() -> list[str]:
    return [_heat(step / 8) for step in range(9)]


def _heat(warmth: float) -> str:
    place = min(max(warmth, 0), 1) * (len(RAMP) - 1)
    below = min(int(place), len(RAMP) - 2)
    ends = zip(RAMP[below], RAMP[below + 1], strict=True)
    return "#" + "".join(f"{round(low + (high - low) * (place - below)):02x}" for low, high in ends)


def _lay_out(count: int) -> list[tuple[Box, int]]:
    """Each square's box and side. The start is at the lower right, and play runs clockwise."""
    depth = 122 if count > 48 else 156 if count < 32 else 138
    far, boxes = SIZE - depth, []
    for side, rank in enumerate((0, 2, 1, 3)):
        between = count // 4 - 1 + (rank < count % 4)
        step = (SIZE - 2 * depth) / between
        for place in range(between + 1):
            length, along = (step, depth + (place - 1) * step) if place else (depth, 0)
            back = SIZE - along - length
            box = [
                Box(back, far, length, depth),
                Box(0, back, depth, length),
                Box(along, 0, length, depth),
                Box(far, along, depth, length),
            ][side]
            boxes.append((box, side))
    return boxes


def _split(box: Box, side: int, band: int) -> tuple[Box, Box]:
    """The band, which faces the middle of the board, and the rest."""
    x, y, width, height = box
    return [
        (Box(x, y, width, band), Box(x, y + band, width, height - band)),
        (Box(x + width - band, y, band, height), Box(x, y, width - band, height)),
        (Box(x, y + height - band, width, band), Box(x, y, width, height - band)),
        (Box(x, y, band, height), Box(x + band, y, width - band, height)),
    ][side]


def _letter(name: str, figure: str, body: Box) -> tuple[list[Line], Line]:
    """The name as large as fits, with the figure under it."""
    large = min(21, body.height / 3.2, (body.width - 4) / (LETTER_WIDTH * len(figure)))
    room = body.height - 1.2 * large - 8
    for size in (15, 14, 13, 12, 11, 10, 9, 8):
        letters = max(3, int((body.width - 6) / (LETTER_WIDTH * size)))
        most = max(1, int(room / (LINE_HEIGHT * size)))
        rows = _wrap(name, letters)
        is_whole = all(len(word) <= letters for word in name.split())
        if len(rows) <= most and (is_whole or size <= 12):
            break
    if len(rows) > most:
        rows = [*rows[: most - 1], rows[most - 1][: letters - 1] + "…"]
    top = body.y + (body.height - len(rows) * LINE_HEIGHT * size - 1.2 * large) / 2
    lines = [Line(row, top + (n + 0.8) * LINE_HEIGHT * size, size) for n, row in enumerate(rows)]
    if body.height > 1.4 * body.width:
        return lines, Line(figure, body.y + body.height - 8, large)
    return lines, Line(figure, top + len(rows) * LINE_HEIGHT * size + large, large)


def _wrap(name: str, letters: int) -> list[str]:
    """A word that is too long for a line is cut into even parts."""
    words = []
    for word in name.split():
        if len(word) > letters:
            parts = -(-len(word) // (letters - 1))
            word = "- ".join(textwrap.wrap(word, -(-len(word) // parts))).replace("-- ", "- ")
        words.append(word)
    return textwrap.wrap(" ".join(words), letters)
