"""How a logo looks: where it is in its file, how heavy it is, and what ground it needs."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter, ImageStat

WHITE, GREY, DARK = "#ffffff", "#78818c", "#2b3038"
# Of 255. Fainter than this is the noise of a JPEG, or the last of a shadow.
FAINT = 16
LIGHT, DEEP = 205, 80
# The part of its outline that may be lost against the ground.
MAY_BE_LOST = 0.2


@dataclass(frozen=True)
class Look:
    """The four edges are parts of the file's width and height. `weight` is 1 for a solid block."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1
    weight: float = 0
    ground: str = WHITE

    @property
    def share(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def box(self, picture: Image.Image) -> tuple[int, int, int, int]:
        width, height = picture.size
        left, top = int(self.left * width), int(self.top * height)
        right, bottom = round(self.right * width), round(self.bottom * height)
        return left, top, max(right, left + 1), max(bottom, top + 1)


def look_of(picture: Image.Image) -> Look:
    """Of an RGBA picture. One with nothing to see has no weight."""
    ground = _ground(picture)
    plate = Image.new("RGBA", picture.size, ground)
    parts = ImageChops.difference(Image.alpha_composite(plate, picture), plate).split()[:3]
    contrast = ImageChops.lighter(ImageChops.lighter(parts[0], parts[1]), parts[2])
    seen = contrast.point(lambda level: 255 * (level > FAINT)).getbbox()
    if seen is None:
        return Look()
    weight = ImageStat.Stat(contrast.crop(seen)).mean[0] / 255
    (left, top, right, bottom), (width, height) = seen, picture.size
    # A pixel more keeps the soft edge.
    return Look(
        max(0, left - 1) / width,
        max(0, top - 1) / height,
        min(width, right + 1) / width,
        min(height, bottom + 1) / height,
        weight,
        ground,
    )


def _ground(picture: Image.Image) -> str:
    """By what touches the ground. White letters inside a dark badge do not."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    levels = picture.convert("L").histogram(outline)
    light, deep = (sum(some) / (sum(levels) or 1) for some in (levels[LIGHT:], levels[:DEEP]))
    inside = picture.convert("L").histogram(solid)
    has_own_plate = light > 0.9 and sum(inside[:LIGHT]) > 0.1 * sum(inside)
    if light <= MAY_BE_LOST or has_own_plate:
        return WHITE
    return GREY if deep > MAY_BE_LOST / 2 else DARK
