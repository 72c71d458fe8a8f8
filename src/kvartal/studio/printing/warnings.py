"""What will not look good on paper, in the language of the print."""

from kvartal.studio.printing.pictures import Picture
from kvartal.studio.printing.wording import Data, Wording

SHARP = 300
# A photo that fills the middle of the board has no fine lines, and is seen from further away.
SHARP_PHOTO = 150


def blurred(w: Wording, pictures: dict[str, Picture], remarks: list[Data]) -> list[str]:
    """Each picture is judged at the largest size at which it is printed."""
    by_size = sorted((r for r in remarks if "picture" in r), key=lambda remark: remark["width"])
    warnings = []
    for id, remark in sorted({remark["picture"]: remark for remark in by_size}.items()):
        dpi = pictures[id].dpi(remark["width"])
        sharp = SHARP_PHOTO if remark["owner"] is None and pictures[id].is_photo else SHARP
        if dpi is None or dpi >= sharp:
            continue
        owner, needed = remark["owner"], int(-(-remark["width"] * sharp // 25.4))
        what = w.t(f"The logo of {owner}", f"Logoen til {owner}")
        if owner is None:
            what = w.t("The centre picture", "Midtbildet")
        warnings.append(
            w.t(
                f"{what} prints at {dpi} dpi, below {sharp} dpi, and may look blurred. "
                f"Use an SVG, or a picture at least {needed} pixels wide.",
                f"{what} trykkes med {dpi} dpi, under {sharp} dpi, og kan bli uklart på papir. "
                f"Bruk SVG, eller et bilde som er minst {needed} piksler bredt.",
            )
        )
    return warnings


def tiny(w: Wording, remarks: list[Data]) -> list[str]:
    starts = dict.fromkeys(remark["tiny"][:40] for remark in remarks if "tiny" in remark)
    return [
        w.t(
            f"The text that begins “{start}” is printed very small to fit. Shorten it.",
            f"Teksten som begynner med «{start}», trykkes svært smått. Kort den ned.",
        )
        for start in starts
    ]


def unprintable(w: Wording, letters: list[str]) -> list[str]:
    listed = " ".join(letters)
    warning = w.t(
        f"The fonts lack these characters, which are printed as boxes: {listed}",
        f"Skriftene mangler disse tegnene, som trykkes som bokser: {listed}",
    )
    return [warning] if letters else []
