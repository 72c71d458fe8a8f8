"""Reading facts from the PDFs."""

import io
from functools import cache

from pypdf import PdfReader

from kvartal.editions.reading import bundled
from kvartal.studio.printing.kit import print_edition

MM = 72 / 25.4


@cache
def printed(name, paper, language):
    return print_edition(bundled(name), paper, language)


def pages(kit, part):
    return PdfReader(io.BytesIO(kit.files[f"{part}.pdf"])).pages


def size(box):
    return round(box.width / MM), round(box.height / MM)


def squeezed(words):
    """Without spaces and hyphens, which depend on where lines break."""
    return "".join(words.split()).replace("-", "").replace("\N{ZERO WIDTH SPACE}", "")


def says(some_pages, *phrases):
    text = squeezed(" ".join(page.extract_text() for page in some_pages))
    return [phrase for phrase in phrases if squeezed(phrase) in text]


def shapes(page):
    """The bounds of each path, in millimetres from the lower left: (x0, y0, x1, y1)."""
    found, points = [], []

    def visit(operator, operands, matrix, _):
        if operator in (b"m", b"l"):
            a, b, c, d, e, f = matrix
            x, y = map(float, operands)
            points.append(((a * x + c * y + e) / MM, (b * x + d * y + f) / MM))
        elif operator in (b"S", b"f", b"B", b"n", b"f*", b"B*") and points:
            xs, ys = zip(*points, strict=True)
            found.append((min(xs), min(ys), max(xs), max(ys)))
            points.clear()

    page.extract_text(visitor_operand_before=visit)
    return found


def crop_marks(page):
    """The x of each upright mark and the y of each level one. A mark is a line of 3 mm."""
    lines = [(x0, y0, round(x1 - x0, 2), round(y1 - y0, 2)) for x0, y0, x1, y1 in shapes(page)]
    xs = {round(x, 2) for x, _, *extent in lines if extent == [0, 3]}
    ys = {round(y, 2) for _, y, *extent in lines if extent == [3, 0]}
    return sorted(xs), sorted(ys)


def place_of(page, words):
    """Where a text begins, in millimetres from the lower left."""
    places = []

    def visit(text, matrix, *_):
        if squeezed(words) in squeezed(text):
            places.append((matrix[4] / MM, matrix[5] / MM))

    page.extract_text(visitor_text=visit)
    return places[0]
