"""What a PDF paints, and what a page looks like."""

import io
from math import sqrt
from typing import NamedTuple

import pikepdf
import pypdfium2


class Letters(NamedTuple):
    """A piece of text: its size on paper, how its colour was set, and whether it overprints."""

    size: float
    colour: tuple
    overprints: bool


def opened(kit, part):
    return pikepdf.open(io.BytesIO(kit.files[f"{part}.pdf"]))


def letters(page):
    found, states = [], [(1, None, False)]
    for operands, operator in pikepdf.parse_content_stream(page):
        name, (scale, colour, overprints) = str(operator), states[-1]
        if name == "q":
            states.append(states[-1])
        elif name == "Q":
            states.pop()
        elif name == "cm":
            a, b, c, d = map(float, operands[:4])
            states[-1] = scale * sqrt(abs(a * d - b * c)), colour, overprints
        elif name in ("g", "rg", "k", "scn"):
            states[-1] = scale, (name, *operands), overprints
        elif name == "gs":
            states[-1] = scale, colour, page.Resources.ExtGState[operands[0]].get("/op", overprints)
        elif name == "Tf":
            found.append(Letters(float(operands[1]) * scale, colour, overprints))
    return found


def rendered(kit, part, number=0, dpi=72):
    page = pypdfium2.PdfDocument(kit.files[f"{part}.pdf"])[number]
    return page.render(scale=dpi / 72).to_pil().convert("RGB")
