"""Cleaning SVG pictures. The picture is built anew from the allowed parts of the one given."""

import re
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

import tinycss2  # type: ignore[import-untyped]

from kvartal.editions.bitmaps import Pixels, clean_bitmap
from kvartal.editions.data_urls import content_of, data_url_of, kind_of
from kvartal.editions.limits import LARGEST_PICTURE
from kvartal.editions.svg_names import ATTRIBUTES, ELEMENTS, FUNCTIONS, PROPERTIES, SHAPES
from kvartal.errors import BadInput, refused

SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
SPELLINGS = {
    "href": "xlink:href",
    f"{XLINK} href": "xlink:href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
LOCAL = re.compile(r"#[\w.:-]+")
PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
MOST_ELEMENTS = 50_000
MOST_DRAWN = 200_000
MOST_CSS = 500_000
DEEPEST = 100


def clean_svg(data: bytes, pixels: Pixels) -> bytes:
    given = _parsed(data)
    if given.tag not in ("svg", f"{SVG} svg"):
        raise _no_picture()
    try:
        root = _Cleaner(pixels).cleaned(given, "svg")
    except RecursionError:
        raise _too_intricate() from None
    if not any(element.tag in SHAPES for element in root.iter()):
        raise refused(
            "SVG-filen har ingenting å tegne; bilder må bygges inn i den, ikke lenkes til",
            "the SVG has nothing to draw; pictures must be embedded in it, not linked",
        )
    _Reuse(root).drawn(root, 0)
    _give_view_box(root)
    root.attrib = {"xmlns": SVG, "xmlns:xlink": XLINK, **root.attrib}
    return tostring(root, encoding="unicode").replace("\r", "\n").encode()


def _no_picture() -> BadInput:
    return refused("ventet et PNG-, JPEG- eller SVG-bilde", "expected a PNG, JPEG or SVG picture")


def _too_intricate() -> BadInput:
    return refused(
        "SVG-filen har for mange deler til å bli tegnet; lagre den som PNG",
        "the SVG has too many parts to be drawn; save it as PNG",
    )


def _parsed(data: bytes) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    count = depth = 0
    references = data.count(b"&")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count, depth
        count, depth = count + 1, depth + 1
        if count > MOST_ELEMENTS or depth > DEEPEST:
            raise _too_intricate()
        builder.start(name, attributes)

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    # Illustrator names its namespaces and styles with entities, so plain ones must be read.
    def entity(_name: str, is_parameter: bool, value: str | None, *_source: object) -> None:
        if is_parameter or value is None or "&" in value:
            raise refused(
                "SVG-filen henter innhold utenfra eller nøster entiteter; lagre den som enkel SVG",
                "the SVG fetches from outside or nests its entities; save it as plain SVG",
            )
        if len(value) * references > LARGEST_PICTURE:
            raise _too_intricate()

    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    try:
        parser.Parse(data.lstrip(), True)
    except BadInput:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        raise _no_picture() from None
    return builder.close()


class _Cleaner:
    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        self.css_read = 0
        # Drawing programs repeat a few styles on thousands of shapes.
        self.styles: dict[str, str] = {}

    def cleaned(self, given: Element, tag: str) -> Element:
        element = Element(tag)
        for name, value in given.attrib.items():
            name = SPELLINGS.get(name, name)
            if kept := self._attribute(tag, name, value):
                element.set(name, kept)
        if tag == "style":
            element.text = self._sheet("".join(given.itertext()))
            return element
        has_text = tag in ("text", "tspan", "textPath")
        element.text = given.text if has_text else None
        for child in given:
            name = child.tag.removeprefix(f"{SVG} ")
            if name == "a":
                name = "tspan" if has_text else "g"
            if name in ELEMENTS:
                part = self.cleaned(child, name)
                part.tail = child.tail if has_text else None
                if name not in ("image", "use") or "xlink:href" in part.attrib:
                    element.append(part)
        return element

    def _attribute(self, tag: str, name: str, value: str) -> str:
        if name in ATTRIBUTES:
            return value
        if name == "style":
            return self._style(value)
        if name in PROPERTIES:
            is_plain = re.fullmatch(r"[\w #%.,'-]*", value)
            return value if is_plain else self._style(f"{name}:{value}").partition(":")[2]
        if name != "xlink:href":
            return ""
        if tag != "image":
            return value if LOCAL.fullmatch(value) else ""
        data = content_of(value) if re.match("data:im(age|g)/(png|jpe?g);", value) else b""
        return "" if kind_of(data) == "svg+xml" else data_url_of(clean_bitmap(data, self.pixels))

    def _counted(self, css: str) -> str:
        self.css_read += len(css)
        if self.css_read > MOST_CSS:
            raise _too_intricate()
        return css

    def _style(self, css: str) -> str:
        if css not in self.styles:
            self.styles[css] = _declarations(self._counted(css))
        return self.styles[css]

    def _sheet(self, css: str) -> str:
        # An embedded font is dropped like every other @ rule, so it need not count.
        css = re.sub(r"base64,[\w+/=]+", "", css)
        rules = tinycss2.parse_stylesheet(self._counted(css), True, True)
        selected = [
            (tinycss2.serialize(rule.prelude).strip(), rule.content)
            for rule in rules
            if rule.type == "qualified-rule"
        ]
        return "".join(
            f"{selector}{{{_declarations(content)}}}"
            for selector, content in selected
            if re.fullmatch(r"[\w\s.#,>*+~:-]+", selector)
        )


def _declarations(css: Any) -> str:
    """A printer's inks may follow a plain colour, which is then kept."""
    if not isinstance(css, str):
        css = tinycss2.serialize(css)
    css = re.sub(r"(?<=\w) +(icc-color|device-cmyk)\([^()]*\)", "", css)
    return ";".join(
        f"{found.lower_name}:{tinycss2.serialize(found.value).strip()}"
        + "!important" * found.important
        for found in tinycss2.parse_blocks_contents(css, True, True)
        if found.type == "declaration" and found.lower_name in PROPERTIES and _is_safe(found.value)
    )


def _is_safe(tokens: Iterable[Any]) -> bool:
    return all(map(_is_safe_token, tokens))


def _is_safe_token(token: Any) -> bool:
    if token.type == "url":
        return bool(LOCAL.fullmatch(token.value))
    if token.type == "function" and token.lower_name == "url":
        parts = token.arguments
        return all(part.type == "string" and LOCAL.fullmatch(part.value) for part in parts)
    if token.type == "function":
        return token.lower_name in FUNCTIONS and _is_safe(token.arguments)
    if token.type == "literal":
        return token.value in (",", "/", "+", "-", "*")
    return token.type in ("ident", "hash", "number", "percentage", "dimension", "whitespace") or (
        token.type == "string" and not re.search(r"[<>(){};\\]", token.value)
    )


class _Reuse:
    """Parts that reuse parts can ask for billions of shapes in a few lines."""

    def __init__(self, root: Element) -> None:
        self.parts: dict[str, Element] = {}
        for element in root.iter():
            self.parts.setdefault(element.get("id", ""), element)
        self.counts: dict[Element, int] = {}

    def drawn(self, element: Element, depth: int) -> int:
        if depth > 2 * DEEPEST:
            raise _too_intricate()
        if element not in self.counts:
            urls = re.findall(r"url\(\W*#([\w.:-]+)", " ".join(element.attrib.values()))
            ids = [*urls, element.get("xlink:href", "")[1:]]
            used = [self.parts[id] for id in ids if id and id in self.parts]
            count = 1 + sum(self.drawn(part, depth + 1) for part in [*element, *used])
            if count > MOST_DRAWN:
                raise _too_intricate()
            self.counts[element] = count
        return self.counts[element]


def _give_view_box(root: Element) -> None:
    """Without one, the picture is cropped where it should be scaled."""
    pattern = r"\s*(\d{1,9}(?:\.\d+)?)(px|pt|pc|mm|cm|in|)\s*"
    sides = [re.fullmatch(pattern, root.get(side, "")) for side in ("width", "height")]
    sizes = [f"{float(side[1]) * PIXELS_PER[side[2]]:g}" for side in sides if side]
    if "viewBox" not in root.attrib and len(sizes) == 2:
        root.set("viewBox", f"0 0 {' '.join(sizes)}")
