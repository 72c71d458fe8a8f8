"""Running Typst, which sees one folder: our templates, the app's art, and the edition as data."""

import io
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typst
from PIL import Image

from kvartal.editions.reading import Edition
from kvartal.errors import BadInput
from kvartal.studio.printing.pictures import Picture, pictures_of
from kvartal.studio.printing.wording import Data

TEMPLATES = Path(__file__).with_name("templates")
# The browser app's build makes this; see web/print/.
ART = Path(__file__).parents[2] / "server" / "static" / "print"


class Typeset(NamedTuple):
    """`remarks` are the template's, on pictures and on text that did not fit well."""

    pdf: bytes
    remarks: list[Data]


class Press:
    def __init__(self, folder: Path, pictures: dict[str, Picture]) -> None:
        if not (ART / "art.json").is_file():
            raise BadInput(
                "The typeface and art for print come with the browser app, which is not built. "
                "In a checkout, use ./run, or `npm run build` in web/."
            )
        self.folder, self.sources = folder, pictures
        shutil.copytree(TEMPLATES, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        shutil.copytree(ART, folder / "art", copy_function=shutil.copyfile)
        self.pictures: dict[str, Data] = {}
        for id, picture in pictures.items():
            file = f"picture-{len(self.pictures)}.{picture.extension}"
            (folder / file).write_bytes(picture.data)
            self.pictures[id] = {"file": file, "is_photo": picture.is_photo, **vars(picture.look)}
        # Without the system's fonts, the pages are the same on every machine.
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=[folder / "art" / "fonts"])

    def print(self, template: str, game: Data, part: Data) -> Typeset:
        compiler = self._compiler(template, game=game | {"pictures": self.pictures}, part=part)
        with self._naming_pictures():
            pdf = compiler.compile(format="pdf", pdf_tags=False)
        assert isinstance(pdf, bytes)
        return Typeset(pdf, json.loads(compiler.query("<remark>", field="value")))

    def draw(self, template: str, game: Data, part: Data, pixels_an_inch: int) -> bytes:
        """Its one page, as a PNG."""
        compiler = self._compiler(template, game=game | {"pictures": self.pictures}, part=part)
        with self._naming_pictures():
            png = compiler.compile(format="png", ppi=pixels_an_inch)
        assert isinstance(png, bytes)
        return png

    def add_picture(self, template: str, game: Data, part: Data, pixels_an_inch: int) -> None:
        """Draws it as a file of the template's name, for the other templates to use."""
        png = self.draw(template, game, part | {"title": ""}, pixels_an_inch)
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        picture.save(self.folder / f"{template}.jpg", quality=95, subsampling=0)

    @contextmanager
    def _naming_pictures(self) -> Iterator[None]:
        try:
            yield
        except typst.TypstError:
            faults = [(id, fault) for id in self.pictures if (fault := self._fault_in(id))]
            if not faults:
                raise
            raise BadInput(
                *(f"pictures.{id}: cannot be printed; save it as PNG ({why})" for id, why in faults)
            ) from None

    def _fault_in(self, picture: str) -> str | None:
        """Why Typst cannot draw the picture, if it cannot."""
        try:
            self._compiler("trial", part={"file": self.pictures[picture]["file"]}).compile()
        except typst.TypstError as error:
            return error.message
        return None

    def lacking(self, letters: list[str]) -> list[str]:
        """The letters that no font has. Typst tells only when it is asked for an archival PDF."""
        try:
            self._compiler("trial", part={"letters": letters}).compile(pdf_standards="a-2b")
        except typst.TypstError as error:
            return [letter for letter in letters if f'"{letter}"' in error.diagnostic]
        return []

    def _compiler(self, template: str, **data: Data) -> typst.Compiler:
        return typst.Compiler(
            self.folder / f"{template}.typ",
            root=self.folder,
            font_paths=self.fonts,
            sys_inputs={name: json.dumps(value) for name, value in data.items()},
        )


@contextmanager
def press_for(edition: Edition) -> Iterator[Press]:
    with TemporaryDirectory() as folder:
        yield Press(Path(folder).resolve(), pictures_of(edition))
