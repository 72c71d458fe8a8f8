"""The files for a press. The requirements are those of ISO 15930-7 that a file can be asked for."""

import io
import subprocess
import sys

import numpy as np
import pikepdf
import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageStat

from kvartal.errors import BadInput
from kvartal.studio.printing.inks import Inks
from kvartal.studio.printing.kit import print_edition
from tests.studio.printing import samples
from tests.studio.printing.pdfs import MM, pages, says, size
from tests.studio.printing.seeing import letters, opened, rendered
from tools.system import cmyk_profile

PARTS = [
    "board",
    "shares",
    "chance",
    "exchange",
    "money",
    "tokens",
    "lid",
    "bottom",
    "rules",
    "guide",
]
FORBIDDEN = {
    "/AA",
    "/A",
    "/JS",
    "/JavaScript",
    "/OpenAction",
    "/Annots",
    "/OPI",
    "/Alternates",
    "/Ref",
}
FORBIDDEN |= {"/TR", "/TR2", "/HT", "/ArtBox", "/F", "/EmbeddedFiles", "/AcroForm", "/Duplex"}
# What the SWOP profile that the tests use is made for, with 1 for each solid.
MOST_INK = 3.0
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.fixture(scope="module")
def profile():
    return cmyk_profile().read_bytes()


@pytest.fixture(scope="module")
def press(club, profile):
    return print_edition(club, "press", "nb", inks=Inks(profile), boxes=500)


def parts_in(pdf):
    """Every dictionary and array, also those inside others."""

    def within(part):
        yield part
        for inner in part if isinstance(part, pikepdf.Array) else part.values():
            if isinstance(inner, pikepdf.Dictionary | pikepdf.Array) and not inner.is_indirect:
                yield from within(inner)

    for part in pdf.objects:
        if isinstance(part, pikepdf.Stream | pikepdf.Dictionary | pikepdf.Array):
            yield from within(part.stream_dict if isinstance(part, pikepdf.Stream) else part)


def paintings(pdf):
    streams = [it for it in pdf.objects if isinstance(it, pikepdf.Stream)]
    drawn = [it for it in streams if it.get("/Subtype") == "/Form" or "/PaintType" in it]
    for holder in [*pdf.pages, *drawn]:
        yield from (
            (str(op), list(operands)) for operands, op in pikepdf.parse_content_stream(holder)
        )


def test_every_file_is_pdf_x_4_for_the_printers_profile(press, profile):
    assert (sorted(press.files), press.warnings) == (sorted(f"{it}.pdf" for it in PARTS), [])
    for part in PARTS:
        pdf = opened(press, part)
        about, (intent,) = pdf.open_metadata(), pdf.Root.OutputIntents
        assert (pdf.pdf_version, pdf.is_encrypted, pdf.check_pdf_syntax()) == ("1.6", False, [])
        assert about["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
        assert (about["pdf:Trapped"], pdf.docinfo.Trapped) == ("False", "/False")
        assert about["dc:title"] == str(pdf.docinfo.Title) != ""
        assert all(about[f"xmpMM:{name}"] for name in ("DocumentID", "VersionID", "RenditionClass"))
        made = pikepdf.models.metadata.decode_pdf_date(str(pdf.docinfo.CreationDate)).isoformat()
        assert {about[f"xmp:{it}Date"] for it in ("Create", "Modify", "Metadata")} == {made}
        assert (len(pdf.trailer.ID), pdf.Root.Metadata.get("/Filter")) == (2, None)
        assert (intent.S, str(intent.OutputConditionIdentifier)[:7]) == ("/GTS_PDFX", "Artifex")
        assert (intent.DestOutputProfile.read_bytes(), intent.DestOutputProfile.N) == (profile, 4)
        for page in pdf.pages:
            media, bleed, trim = (
                pikepdf.Rectangle(page[f"/{it}Box"]) for it in ("Media", "Bleed", "Trim")
            )
            assert trim <= bleed <= media
        for one in (it for it in parts_in(pdf) if isinstance(it, pikepdf.Dictionary)):
            assert not FORBIDDEN & set(one.keys())
            assert one.get("/Filter") in (None, "/FlateDecode", "/DCTDecode")
            assert one.get("/Type") != "/FontDescriptor" or "/FontFile2" in one


def test_no_rgb_is_left_and_no_colour_has_too_much_ink(press):
    kinds = set()
    for part in PARTS:
        pdf = opened(press, part)
        for one in parts_in(pdf):
            names = one if isinstance(one, pikepdf.Array) else one.values()
            assert not {"/DeviceRGB", "/ICCBased", "/CalRGB", "/Lab", "/Indexed"} & {
                str(name) for name in names if isinstance(name, pikepdf.Name)
            }
            if isinstance(one, pikepdf.Dictionary) and "/C1" in one:
                assert len(one.C1) in (1, 4)
                assert max(sum(one.C0), sum(one.C1)) <= MOST_INK
                kinds.add("gradient")
        for operator, operands in paintings(pdf):
            assert operator not in ("rg", "RG", "sc", "SC")
            assert operator not in ("scn", "SCN") or len(operands) == 1
            assert operator not in ("k", "K") or sum(operands) <= MOST_INK
        for one in pdf.objects:
            if isinstance(one, pikepdf.Stream) and one.get("/ColorSpace") == "/DeviceCMYK":
                is_jpeg = one.Filter == "/DCTDecode"
                inks = (
                    Image.open(io.BytesIO(one.read_raw_bytes())).tobytes()
                    if is_jpeg
                    else one.read_bytes()
                )
                assert np.frombuffer(inks, np.uint8).reshape(-1, 4).sum(1).max() <= 255 * MOST_INK
                kinds.add(str(one.Filter))
    assert kinds == {"gradient", "/DCTDecode", "/FlateDecode"}


def test_small_text_is_black_ink_alone_or_bare_paper(press, shop):
    for kit, allowed in (
        (press, {(("k", 0, 0, 0, 1), True), (("k", 0, 0, 0, 0), False)}),
        (shop, {(("g", 0), False), (("g", 1), False)}),
    ):
        found = [it for part in PARTS for page in opened(kit, part).pages for it in letters(page)]
        assert {(it.colour, it.overprints) for it in found if it.size <= 14} == allowed
        assert min(it.size for it in found) > 5.99


def test_both_codes_scan_and_are_black_ink_alone(press):
    def scanned(part, number=0):
        return {it.text for it in zxingcpp.read_barcodes(rendered(press, part, number, dpi=200))}

    link = "https://spill.example.org/lia"
    assert scanned("bottom") == {link, "7031234567895"}
    assert scanned("rules", len(pages(press, "rules")) - 1) == {link}
    # No other shape has as many corners as a code.
    colour, corners, of_codes = None, 0, []
    for operator, operands in paintings(opened(press, "bottom")):
        colour = operands if operator == "k" else colour
        corners = corners + 1 if operator == "l" else corners if operator in "mh" else 0
        of_codes += [colour] * (corners == 80)
    assert of_codes.count([0, 0, 0, 1]) >= 2


@pytest.mark.parametrize(("part", "side"), [("lid", 270), ("bottom", 264)])
def test_the_die_lines_are_a_spot_colour_that_overprints(press, part, side):
    pdf = opened(press, part)
    page = pdf.pages[0]
    steps = [(str(op), list(operands)) for operands, op in pikepdf.parse_content_stream(page)]
    die = steps[steps.index(("CS", ["/Dieline"])) :]
    assert list(page.Resources.ColorSpace.Dieline)[:3] == ["/Separation", "/Dieline", "/DeviceCMYK"]
    assert page.Resources.ExtGState[dict(die)["gs"][0]].OP is True
    dashed = [name for name, _ in die].index("d")
    cuts, folds = (
        {abs(float(at[0])) for name, at in some if name in "ml"}
        for some in (die[:dashed], die[dashed:])
    )
    assert (max(cuts), folds) == (side / 2 + 45 + 15, {side / 2, side / 2 + 45})
    assert max(cuts) + 3 == pytest.approx(float(page.MediaBox[2]) / MM / 2)


@pytest.mark.parametrize("part", PARTS[:-1])
def test_the_colours_are_those_of_the_screen_version(press, shop, part):
    one, other = (
        rendered(kit, part, dpi=50).filter(ImageFilter.BoxBlur(2)) for kit in (press, shop)
    )
    difference = ImageChops.difference(one, other).convert("L")
    assert ImageStat.Stat(difference).mean[0] < 8
    assert np.percentile(difference, 95) < 20


def test_the_guide_asks_for_a_quote(press):
    quote, guide = pages(press, "guide")
    # Twelve companies have two shares each, and four restaurants one.
    wanted = [
        "500 esker",
        "Lia og Omegn",
        "Aksjer 56 \xd7 87 300 g",
        "4+4 28 14 000",
        "270 \xd7 270 \xd7 45",
    ]
    assert says([quote], *wanted) == wanted
    for part in set(PARTS) - {"lid", "bottom", "guide"}:
        assert says([quote], "{} \xd7 {}".format(*size(pages(press, part)[0].trimbox)))
    wanted = ["PDF/X-4", "Dieline", "Slik brettes brettet", "utgiverens eget ansvar"]
    assert says([guide], *wanted) == wanted


def test_what_is_no_cmyk_output_profile_is_refused(profile):
    for file, cause in [
        (b"", "not an ICC profile"),
        (b"%PDF-1.7" * 100, "not an ICC profile"),
        (SRGB, "a profile for RGB"),
        (profile[:12] + b"scnr" + profile[16:], "a profile for a scanner"),
        (profile[:5000], "is damaged|not an ICC profile"),
        (bytes(20_000_001), "over 20 MB"),
    ]:
        with pytest.raises(BadInput, match=f"({cause}).*; ask the printer for their CMYK"):
            Inks(file)


def test_a_letter_that_no_font_has_stops_a_press_file(profile):
    edition = samples.checked(samples.club() | {"description": "Hei 中"})
    with pytest.raises(BadInput, match="中"):
        print_edition(edition, "press", "en", inks=Inks(profile))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--paper", "press"], "add --profile FILE.icc"),
        (["--paper", "press", "--profile", "screen.icc"], "screen.icc: this is a profile for RGB"),
        (["--profile", str(cmyk_profile())], "--profile is for --paper press"),
        (["--boxes", "0"], "boxes: expected from 1"),
    ],
    ids=["none", "rgb", "at home", "no boxes"],
)
def test_the_command_names_what_is_wrong(tmp_path, flags, cause):
    (tmp_path / "screen.icc").write_bytes(SRGB)
    command = [sys.executable, "-m", "kvartal", "edition", "print", "oslo", "--out", "out", *flags]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
