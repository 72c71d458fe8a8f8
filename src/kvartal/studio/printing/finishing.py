"""What a printer needs from a PDF and Typst does not write."""

import io
from dataclasses import dataclass

from PIL import ImageCms
from pypdf import PdfWriter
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
    """Lengths are in millimetres."""

    pdf: bytes
    pages: int
    width: int
    height: int
    bleed: int


def finish(pdf: bytes, is_duplex: bool) -> Finished:
    writer = PdfWriter(clone_from=io.BytesIO(pdf), keep_initial_header=True)
    for page in writer.pages:
        page.trimbox, page.bleedbox = page.trimbox, page.mediabox
    _state_colour_space(writer)
    wishes = writer.create_viewer_preferences()
    wishes.print_scaling = NameObject("/None")
    wishes.duplex = NameObject("/DuplexFlipLongEdge" if is_duplex else "/Simplex")
    file, trim = io.BytesIO(), writer.pages[0].trimbox
    writer.write(file)
    lengths = (round(length / POINTS_IN_A_MM) for length in (trim.width, trim.height, trim.left))
    return Finished(file.getvalue(), len(writer.pages), *lengths)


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
