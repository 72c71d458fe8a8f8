"""How large an edition's files and pictures may be."""

from kvartal.errors import BadInput, refused

MB = 1_000_000

# A list, or a draft as the editor sends it.
LARGEST_TEXT = 1 * MB
# Without its pictures. The format's own limits keep every export below this.
LARGEST_TOML = 8 * MB
LARGEST_PICTURE = 10 * MB
ALL_PICTURES = 30 * MB
LARGEST_PROFILE = 20 * MB
# The pictures grow by a third as base64.
LARGEST_FILE = ALL_PICTURES * 4 // 3 + LARGEST_TOML
LARGEST_UNPACKED = 60 * MB
MOST_PACKED_FILES = 1_000
MOST_PICTURES = 150
MOST_PIXELS = 52_000_000
ALL_PIXELS = 300_000_000
# Kvartal 0.1 let a draft pass ALL_PIXELS, so a file may: this is 150 photos from a phone. What is
# inside SVGs may not, since print holds all of that in memory at once.
BITMAP_PIXELS_IN_A_FILE = 2_000_000_000


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)


def too_large(most: int) -> BadInput:
    return refused(
        f"filen er for stor; grensen er {most // MB} MB",
        f"the file is too large; the limit is {most // MB} MB",
    )
