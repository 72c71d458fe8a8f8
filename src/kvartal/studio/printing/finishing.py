"""What a printer needs from a PDF and Typst does not write."""

import io
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from pikepdf import Array, Dictionary, Name, Pdf
from pikepdf.models.metadata import PdfMetadata, encode_pdf_date
from PIL import ImageCms

from kvartal.studio.printing.dies import POINTS_IN_A_MM, Tray, draw_die
from kvartal.studio.printing.inking import Inking

SRGB = "sRGB IEC61966-2.1"
PdfMetadata.register_xml_namespace("http://www.npes.org/pdfx/ns/id/", "pdfxid")


@dataclass
class Finished:
    """`format` has the number of pages, and their width, height and bleed in millimetres."""

    pdf: bytes
    format: dict[str, int]


def finish(
    typeset: bytes,
    inking: Inking,
    is_duplex: bool = False,
    repeats: Sequence[int] = (),
    tray: Tray | None = None,
) -> Finished:
    """`repeats` says how many times each page is wanted. With a press's inks it is PDF/X-4."""
    pdf, inks, file = Pdf.open(io.BytesIO(typeset)), inking.inks, io.BytesIO()
    inking.apply(pdf)
    for page in pdf.pages:
        page.TrimBox, page.BleedBox = Array(page.trimbox), Array(page.mediabox)
    for index, times in reversed(list(enumerate(repeats))):
        for _ in range(times - 1):
            pdf.pages.insert(index, pdf.pages[index])
    sides = Name.DuplexFlipLongEdge if is_duplex else Name.Simplex
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    if inks:
        if tray:
            draw_die(pdf, pdf.pages[0], tray)
        _state_colours(pdf, inks.name, inks.profile, channels=4)
        _call_it_pdf_x(pdf)
        pdf.save(file, force_version="1.6")
    else:
        # PDF 1.6 has no word for this.
        pdf.Root.ViewerPreferences.Duplex = sides
        srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        _state_colours(pdf, SRGB, srgb, channels=3)
        pdf.save(file, deterministic_id=True)
    left, bottom, right, top = (float(edge) / POINTS_IN_A_MM for edge in pdf.pages[0].trimbox)
    format = {"width": round(right - left), "height": round(top - bottom), "bleed": round(left)}
    return Finished(file.getvalue(), format | {"pages": len(pdf.pages)})


def _state_colours(pdf: Pdf, name: str, profile: bytes, channels: int) -> None:
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier=name,
        Info=name,
        DestOutputProfile=pdf.make_stream(profile, N=channels),
    )
    pdf.Root.OutputIntents = Array([intent])


def _call_it_pdf_x(pdf: Pdf) -> None:
    """The two places where a PDF describes itself must agree."""
    now = datetime.now(UTC).replace(microsecond=0)
    with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as about:
        for name in ("CreateDate", "ModifyDate", "MetadataDate"):
            about[f"xmp:{name}"] = now.isoformat()
        about["pdfxid:GTS_PDFXVersion"] = "PDF/X-4"
        about["pdf:Trapped"] = "False"
        about["pdf:PDFVersion"] = "1.6"
        about["xmpMM:DocumentID"] = f"uuid:{uuid.uuid4()}"
        about["xmpMM:VersionID"] = "1"
        about["xmpMM:RenditionClass"] = "default"
    pdf.docinfo.CreationDate = pdf.docinfo.ModDate = encode_pdf_date(now)
    pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.Trapped = "PDF/X-4", Name("/False")
