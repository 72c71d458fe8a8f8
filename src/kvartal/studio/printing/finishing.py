"""What a printer needs from a PDF and Typst does not write."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import ImageCms
from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    StreamObject,
    TextStringObject,
)
from pypdf.generic import NumberObject as Number

COLOUR_SPACE = "sRGB IEC61966-2.1"
POINTS_IN_A_MM = 72 / 25.4


@dataclass
class Finished:
    """`format` has the number of pages, and their width, height and bleed in millimetres."""

    pdf: bytes
    format: dict[str, int]


def finish(pdf: bytes, is_duplex: bool, repeats: Sequence[int] = ()) -> Finished:
    """`repeats` says how many times each page is wanted."""
    reader = PdfReader(io.BytesIO(pdf))
    writer = PdfWriter(clone_from=reader, keep_initial_header=True)
    for index, times in reversed(list(enumerate(repeats))):
        for _ in range(times - 1):
            writer.insert_page(reader.pages[index], index)
    for page in writer.pages:
        page.trimbox, page.bleedbox = page.trimbox, page.mediabox
    _state_colour_space(writer)
    wishes = writer.create_viewer_preferences()
    wishes[NameObject("/PrintScaling")] = NameObject("/None")
    sides = "/DuplexFlipLongEdge" if is_duplex else "/Simplex"
    wishes[NameObject("/Duplex")] = NameObject(sides)
    file, trim = io.BytesIO(), writer.pages[0].trimbox
    writer.write(file)
    lengths = {"width": trim.width, "height": trim.height, "bleed": trim.left}
    format = {name: round(length / POINTS_IN_A_MM) for name, length in lengths.items()}
    return Finished(file.getvalue(), format | {"pages": len(writer.pages)})


def _state_colour_space(writer: PdfWriter) -> None:
    profile = StreamObject()
    profile.set_data(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[NameObject("/N")] = Number(3)
    intent = {
        "/Type": NameObject("/OutputIntent"),
        "/S": NameObject("/GTS_PDFX"),
        "/OutputConditionIdentifier": TextStringObject(COLOUR_SPACE),
        "/Info": TextStringObject(COLOUR_SPACE),
        # pypdf has no public way to add a stream.
        "/DestOutputProfile": writer._add_object(profile),
    }
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject(
        [DictionaryObject({NameObject(key): value for key, value in intent.items()})]
    )
