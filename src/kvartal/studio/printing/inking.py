"""The colours in a PDF from Typst: small text in black ink, and for a press all else in CMYK."""

import hashlib
import io
import zlib
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from pikepdf import (
    Array,
    ContentStreamInstruction,
    Dictionary,
    Name,
    Operator,
    Pdf,
    PdfImage,
    Stream,
    parse_content_stream,
    unparse_content_stream,
)
from PIL import Image

from kvartal.editions.colours import in_srgb
from kvartal.studio.printing.inks import BARE, BLACK, Inks, total_ink

# In points. Up to this size, letters in several inks blur when the plates are a little apart.
SMALL_TEXT = 14.5
# Small text that is lighter than this stands on a dark ground, and is left as bare paper.
LIGHT_TEXT = 0.75
# Packing a photo as JPEG adds ink here and there, so its darkest parts are held back by this much.
HEADROOM = 50
SPACES = {1: Name.DeviceGray, 3: Name.DeviceCMYK}
OVERPRINT = Name("/KvartalOverprint")
PAINTING = {"scn": "k", "sc": "k", "rg": "k", "g": "k", "SCN": "K", "SC": "K", "RG": "K", "G": "K"}

WITH_OPERANDS = {"cm", "cs", "CS", *PAINTING}


class State(NamedTuple):
    scale: float = 1
    fill: tuple[float, ...] = (0,)


class Inking:
    """Without `inks` the colours stay RGB. One is used for all files, which share pictures."""

    def __init__(self, inks: Inks | None) -> None:
        self.inks = inks
        self._pictures: dict[bytes, tuple[bytes, bool]] = {}

    def apply(self, pdf: Pdf) -> None:
        done: dict[bytes, Any] = {}
        for page in pdf.pages:
            overprint = Dictionary(Type=Name.ExtGState, OP=True, op=True, OPM=1)
            page.add_resource(overprint, Name.ExtGState, OVERPRINT)
            # The backs of a deck's cards are all the same.
            given = page.Contents.read_raw_bytes()
            if given not in done:
                done[given] = pdf.make_stream(self._content(page, has_text=True))
            page.Contents = done[given]
        if self.inks:
            parts = [it for it in pdf.objects if isinstance(it, Dictionary | Stream)]
            for part in parts:
                self._convert(part, self.inks)
            for part in parts:
                _forget_spaces(part)

    def _content(self, holder: Any, has_text: bool) -> bytes:
        """Only a page has text of ours. Typst sets the colour before each piece of it."""
        states, made = [State()], []
        instructions: list[Any] = parse_content_stream(holder)
        for at, instruction in enumerate(instructions):
            name = str(instruction.operator)
            operands: Any = instruction.operands if name in WITH_OPERANDS else ()
            if name == "q":
                states.append(states[-1])
            elif name == "Q":
                states.pop()
            elif name == "cm":
                a, b, c, d = map(float, list(operands)[:4])
                states[-1] = states[-1]._replace(scale=states[-1].scale * sqrt(abs(a * d - b * c)))
            elif name in ("cs", "CS") and self.inks and operands[0] != Name.Pattern:
                continue
            elif name in PAINTING and not isinstance(operands[-1], Name):
                colour = tuple(map(float, operands))
                if name.islower():
                    states[-1] = states[-1]._replace(fill=colour)
                if self.inks:
                    inked = _inked(colour, self.inks)
                    instruction = ContentStreamInstruction(inked, Operator(PAINTING[name]))
            elif name == "BT" and has_text:
                font = next(it for it in instructions[at : at + 5] if str(it.operator) == "Tf")
                made.append(_instruction("q"))
                if float(font.operands[1]) * states[-1].scale <= SMALL_TEXT:
                    made += self._for_small_text(states[-1].fill)
            made.append(instruction)
            if name == "ET" and has_text:
                made.append(_instruction("Q"))
        return unparse_content_stream(made)

    def _for_small_text(self, fill: tuple[float, ...]) -> list[ContentStreamInstruction]:
        is_light = sum(fill) / len(fill) > LIGHT_TEXT
        if not self.inks:
            return [_instruction("g", int(is_light))]
        if is_light:
            return [_instruction("k", *BARE)]
        return [_instruction("k", *BLACK), _instruction("gs", OVERPRINT)]

    def _convert(self, part: Any, inks: Inks) -> None:
        if part.get("/Subtype") == Name.Image:
            self._convert_picture(part, inks)
        elif part.get("/Subtype") == Name.Form or part.get("/PatternType") == 1:
            part.write(self._content(part, has_text=False))
        elif "/ShadingType" in part:
            part.ColorSpace = SPACES[_channels(part.ColorSpace)]
        if part.get("/Type") == Name.Page or "/Group" in part:
            part.Group = part.get("/Group", Dictionary(S=Name.Transparency))
            part.Group.CS = Name.DeviceCMYK
        # A gradient goes from one colour to the next by such a function.
        if "/FunctionType" in part and len(part.get("/Range", ())) == 6:
            part.Range = Array([0, 1] * 4)
            for end in {"/C0", "/C1"} & set(part.keys()):
                part[end] = Array(_inked(tuple(map(float, part[end])), inks))

    def _convert_picture(self, part: Any, inks: Inks) -> None:
        if _channels(part.ColorSpace) == 1:
            part.ColorSpace = Name.DeviceGray
            return
        key = hashlib.sha256(part.read_raw_bytes()).digest()
        if key not in self._pictures:
            picture = PdfImage(part).as_pil_image(apply_mask=False)
            inked = inks.of_picture(in_srgb(picture))
            photo = _as_jpeg(inked, inks.limit) if part.get("/Filter") == Name.DCTDecode else None
            exact = photo or zlib.compress(_within(inked, inks.limit).tobytes(), 2)
            self._pictures[key] = exact, bool(photo)
        data, is_jpeg = self._pictures[key]
        part.write(data, filter=Name.DCTDecode if is_jpeg else Name.FlateDecode)
        part.ColorSpace, part.BitsPerComponent = Name.DeviceCMYK, 8
        # Pillow writes a CMYK JPEG as Photoshop does, with its values turned.
        part.Decode = Array(([1, 0] if is_jpeg else [0, 1]) * 4)


def _instruction(name: str, *operands: Any) -> ContentStreamInstruction:
    return ContentStreamInstruction(operands, Operator(name))


def _inked(colour: tuple[float, ...], inks: Inks) -> list[float]:
    cmyk = inks.of_colour(*colour) if len(colour) == 3 else (0, 0, 0, 1 - colour[0])
    return [round(ink, 3) for ink in cmyk]


def _channels(space: Any) -> int:
    return int(space[1].N) if isinstance(space, Array) else 1 if space == Name.DeviceGray else 3


def _forget_spaces(part: Any) -> None:
    """Those that the contents named. A soft mask is grey, and must be blended as that."""
    for resources in (part, part.get("/Resources", {})):
        if isinstance(resources.get("/ColorSpace"), Dictionary):
            del resources["/ColorSpace"]
    if part.get("/S") == Name.Luminosity:
        part.G.Group.CS = Name.DeviceGray


def _within(inked: Image.Image, limit: int) -> Image.Image:
    total = total_ink(inked)
    over = total > limit
    if not over.any():
        return inked
    inks = np.array(inked)
    black = inks[over][:, 3:].astype(np.float32)
    inks[over, :3] = inks[over][:, :3] * ((limit - black) / (total[over][:, None] - black))
    return Image.frombytes("CMYK", inked.size, inks.tobytes())


def _as_jpeg(inked: Image.Image, limit: int) -> bytes | None:
    """None if it would then have too much ink."""
    data = io.BytesIO()
    _within(inked, max(limit - HEADROOM, 256)).save(data, "JPEG", quality=95, subsampling=0)
    return data.getvalue() if total_ink(Image.open(data)).max() <= limit else None
