"""Where the paper round a lid or a bottom is cut and folded, in an ink that makes its own plate."""

from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, Page, Pdf

from kvartal.studio.printing.inking import OVERPRINT

POINTS_IN_A_MM = 72 / 25.4
SPOT = "Dieline"
# The paper goes this far over the rim, and round the corners.
TURN_IN = 15


class Tray(NamedTuple):
    """In millimetres. The folded board fits in the bottom, and that in the lid."""

    side: int
    wall: int = 45

    @property
    def flat(self) -> int:
        return self.side + 2 * self.wall


LID, BOTTOM = Tray(270), Tray(264)

Line = list[tuple[float, float]]


def draw_die(pdf: Pdf, page: Page, tray: Tray) -> None:
    """Cuts are whole lines, and folds are dashed."""
    magenta = Dictionary(FunctionType=2, Domain=[0, 1], C0=[0, 0, 0, 0], C1=[0, 1, 0, 0], N=1)
    spot = Array([Name.Separation, Name(f"/{SPOT}"), Name.DeviceCMYK, magenta])
    name = page.add_resource(spot, Name.ColorSpace, Name(f"/{SPOT}"))
    middle = (float(page.mediabox[0]) + float(page.mediabox[2])) / 2
    cut, folds = _lines(tray)
    steps = [
        f"q {POINTS_IN_A_MM:.5f} 0 0 {POINTS_IN_A_MM:.5f} {middle:.3f} {middle:.3f} cm",
        f"{name} CS 1 SCN {OVERPRINT} gs 0.25 w {_path(cut)} s [3 2] 0 d",
        *(f"{_path(fold)} S" for fold in folds),
        "Q",
    ]
    page.Contents = pdf.make_stream(
        b"\n".join([page.Contents.read_bytes(), *map(str.encode, steps)])
    )


def _lines(tray: Tray) -> tuple[Line, list[Line]]:
    """From the middle. Two opposite walls have flaps, which the other two cover."""
    near, rim = tray.side / 2, tray.flat / 2
    far, flap = rim + TURN_IN, near + TURN_IN
    corner: Line = [(near - 2, far), (near, rim), (flap, rim - 2), (flap, near + 5), (near, near)]
    corner += [(rim, near), (far, near - 2)]
    half = corner + [(x, -y) for x, y in reversed(corner)]
    folds: list[Line] = []
    for sign in (1, -1):
        folds += [[(-near, sign * at), (near, sign * at)] for at in (near, rim)]
        folds += [
            [(sign * near, -rim), (sign * near, rim)],
            [(sign * rim, -near), (sign * rim, near)],
        ]
    return half + [(-x, y) for x, y in reversed(half)], folds


def _path(line: Line) -> str:
    return " ".join(f"{x} {y} {'l' if at else 'm'}" for at, (x, y) in enumerate(line))
