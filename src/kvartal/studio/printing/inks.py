"""A press's inks, by the profile that its printer has given."""

import io
from functools import cached_property

import numpy as np
from PIL import Image, ImageCms

from kvartal.editions.limits import LARGEST_PROFILE, MB
from kvartal.errors import BadInput, refused

Cmyk = tuple[float, float, float, float]
BLACK: Cmyk = (0, 0, 0, 1)
BARE: Cmyk = (0, 0, 0, 0)
CLASSES = {
    "mntr": ("en skjerm", "a screen"),
    "scnr": ("en skanner eller et kamera", "a scanner or a camera"),
}


class Inks:
    """Raises `BadInput` unless `profile` is the file of a CMYK output profile."""

    def __init__(self, profile: bytes) -> None:
        if len(profile) > LARGEST_PROFILE:
            most = LARGEST_PROFILE // MB
            raise _unfit(f"filen er over {most} MB", f"the file is over {most} MB")
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            space, device = press.profile.xcolor_space.strip(), press.profile.device_class
            name = press.profile.profile_description or ""
        except (OSError, ValueError):
            raise _unfit("dette er ikke en ICC-profil", "this is not an ICC profile") from None
        if space != "CMYK":
            raise _unfit(f"dette er en profil for {space}", f"this is a profile for {space}")
        if device != "prtr":
            nb, en = CLASSES.get(device, ("noe annet enn trykk", "something other than print"))
            raise _unfit(f"dette er en profil for {nb}", f"this is a profile for {en}")
        try:
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                press,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except ImageCms.PyCMSError:
            raise _unfit("profilen er skadet", "the profile is damaged") from None
        self.profile, self.name = profile, " ".join(name.split())[:100] or "Custom"
        self._known = {(0, 0, 0): BLACK, (255, 255, 255): BARE}

    def of_picture(self, picture: Image.Image) -> Image.Image:
        inked = self._transform.apply(picture.convert("RGB"))
        inked.info.clear()
        return inked

    def of_colour(self, red: float, green: float, blue: float) -> Cmyk:
        """Pure black is black ink alone, so that barcodes and line art stay sharp."""
        colour = round(255 * red), round(255 * green), round(255 * blue)
        if colour not in self._known:
            c, m, y, k = self.of_picture(Image.new("RGB", (1, 1), colour)).tobytes()
            self._known[colour] = c / 255, m / 255, y / 255, k / 255
        return self._known[colour]

    @cached_property
    def limit(self) -> int:
        """The most ink that the profile gives any colour, with 255 for each solid."""
        levels = np.linspace(0, 255, 52, dtype=np.uint8)
        cube = np.stack(np.meshgrid(levels, levels, levels), -1).reshape(52, -1, 3)
        return int(total_ink(self.of_picture(Image.fromarray(cube))).max())


def total_ink(picture: Image.Image) -> "np.ndarray":
    cyan, magenta, yellow, black = map(np.asarray, picture.split())
    return np.asarray(cyan.astype(np.uint16) + magenta + yellow + black)


def _unfit(nb: str, en: str) -> BadInput:
    return refused(
        f"{nb}; be trykkeriet om deres CMYK-profil for trykk (.icc)",
        f"{en}; ask the printer for their CMYK output profile (.icc)",
    )
