"""What will not look good on paper, in the language of the print."""

from kvartal.studio.printing.pictures import Picture
from kvartal.studio.printing.wording import Data, Wording

SHARP = 300
# A photo that fills the middle of the board has no fine lines, and is seen from further away.
SHARP_PHOTO = 150


def all_of(
    w: Wording, pictures: dict[str, Picture], remarks: list[Data], lacking: list[str]
) -> list[str]:
    found = blurred(w, pictures, remarks) + unlike_themselves(w, pictures, remarks)
    return found + cut_short(w, remarks) + unprintable(w, lacking)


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


def unlike_themselves(w: Wording, pictures: dict[str, Picture], remarks: list[Data]) -> list[str]:
    owners = {it["picture"]: it["owner"] for it in remarks if "picture" in it and it["owner"]}
    warnings = []
    for id, owner in owners.items():
        if not pictures[id].look.weight:
            warnings.append(
                w.t(
                    f"The logo of {owner} has nothing that can be seen in print. Ask for a PNG.",
                    f"Logoen til {owner} har ingenting som synes på trykk. Be om en PNG.",
                )
            )
        elif pictures[id].has_text:
            warnings.append(
                w.t(
                    f"The logo of {owner} has live text, which prints in another typeface or not "
                    "at all. Ask for it with the text as outlines.",
                    f"Logoen til {owner} har levende tekst, som trykkes i en annen skrift eller "
                    "faller bort. Be om den med teksten som konturer.",
                )
            )
    return warnings


def cut_short(w: Wording, remarks: list[Data]) -> list[str]:
    return [
        w.t(
            f"The text that begins “{start}” does not fit at 6 pt, and is cut short. Shorten it.",
            f"Teksten som begynner med «{start}», er for lang for 6 pt og er kuttet. Kort den ned.",
        )
        for start in starts_of("cut", remarks)
    ]


def starts_of(matter: str, remarks: list[Data]) -> list[str]:
    return list(dict.fromkeys(remark[matter][:40] for remark in remarks if matter in remark))


def unprintable(w: Wording, letters: list[str]) -> list[str]:
    listed = " ".join(letters)
    warning = w.t(
        f"The fonts lack these characters, which would be printed as boxes: {listed}",
        f"Skriftene mangler disse tegnene, som ville blitt trykt som bokser: {listed}",
    )
    return [warning] if letters else []
