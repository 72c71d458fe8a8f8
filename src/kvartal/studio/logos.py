"""Many logos at once, each matched to its sponsor by the file's name."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from kvartal.editions import packed
from kvartal.editions.limits import MOST_PICTURES
from kvartal.editions.pictures import weight_of
from kvartal.editions.reading import Edition
from kvartal.errors import BadInput, Message, refused
from kvartal.studio.checks import accepted
from kvartal.studio.names import likeness, telling_words
from kvartal.studio.pictures import PRINTED_LOGO, clean_picture, picture_id, shrunk
from kvartal.studio.sponsors import Places, logo_paths

ABOUT_THE_FILE = telling_words(
    "logo logoer logotype ny new final endelig copy kopi rgb cmyk pms farge farger color colour "
    "hvit white sort svart black neg pos web print trykk stor liten large small hires original "
    "liggende staende horizontal vertical transparent png jpg svg v x px"
)
MOST_PIXELS = 10_000_000
SURE, PARTLY, PERHAPS = 0.97, 0.8, 0.7


@dataclass
class Logo:
    """`picture` is clean, or there is a `problem`. `sponsor` is the likeliest one's place."""

    file: str
    picture: str = ""
    problem: Message | None = None
    sponsor: int | None = None
    is_sure: bool = False


def read_logos(files: dict[str, bytes]) -> list[Logo]:
    """Zip files among them are opened. What a computer leaves in its folders is passed over."""
    found: dict[str, bytes] = {}
    for name, data in files.items():
        found |= packed.unpack(data) if name.lower().endswith(".zip") else {name: data}
    wanted = {name: data for name, data in sorted(found.items()) if not _is_litter(name)}
    if not 0 < len(wanted) <= MOST_PICTURES:
        raise refused(
            f"ventet fra 1 til {MOST_PICTURES} logoer, men her er {len(wanted)} filer",
            f"expected from 1 to {MOST_PICTURES} logos, but here are {len(wanted)} files",
        )
    return [_read(name, data) for name, data in wanted.items()]


def _is_litter(name: str) -> bool:
    last = name.rpartition("/")[2].lower()
    return last[:1] in ("", ".") or last in ("thumbs.db", "desktop.ini")


def _read(name: str, data: bytes) -> Logo:
    try:
        picture = clean_picture(data)
        size, pixels = weight_of(picture)
        is_heavy = size > PRINTED_LOGO[1] or pixels > MOST_PIXELS
        return Logo(name, shrunk(picture, PRINTED_LOGO) if is_heavy else picture)
    except BadInput as error:
        return Logo(name, problem=error.messages[0])


def match(logos: list[Logo], sponsors: list[Places], hints: dict[str, str]) -> None:
    """`hints` has the file that a list names for a sponsor. No sponsor gets more than one."""
    scores = {
        (one, other): _score(logo.file, sponsor.name.nb, hints.get(sponsor.name.nb, ""))
        for one, logo in enumerate(logos)
        for other, sponsor in enumerate(sponsors)
        if logo.picture
    }
    likely = [pair for pair, score in scores.items() if score >= PERHAPS]
    stems = [PurePosixPath(logo.file).stem.lower() for logo in logos]
    taken = set()
    for one, other in sorted(likely, key=lambda pair: _rank(scores[pair], logos[pair[0]])):
        if logos[one].sponsor is None and other not in taken:
            taken.add(other)
            # The same drawing may come in several formats.
            rivals = [(n, other) for n in range(len(logos)) if stems[n] != stems[one]]
            rivals += [(one, n) for n in range(len(sponsors)) if n != other]
            best_rival = max((scores.get(pair, 0) for pair in rivals), default=0)
            logos[one].sponsor = other
            logos[one].is_sure = SURE <= scores[one, other] > best_rival


def _rank(score: float, logo: Logo) -> tuple[float, int, bool]:
    path = PurePosixPath(logo.file)
    return -score, len(path.stem), path.suffix.lower() != ".svg"


def _score(file: str, name: str, hint: str) -> float:
    path = PurePosixPath(file)
    if hint and PurePosixPath(hint.replace("\\", "/")).name.lower() == path.name.lower():
        return 1.01
    # A file called “logo.png” may lie in the sponsor's own folder.
    return max(_fit(path.stem, name), _fit(path.parent.name, name) - 0.005)


def _fit(stem: str, name: str) -> float:
    own, words = telling_words(name), telling_words(stem)
    bare = [word for word in words if word in own or word not in ABOUT_THE_FILE]
    undated = [word for word in bare if word in own or not word.isdecimal()]
    whole, spelt = "".join(own), "".join(undated)
    for step, kept in enumerate((words, bare, undated)):
        if whole and whole in ("".join(kept), "".join(kept).removesuffix("logo")):
            return 1 - step / 100
    is_part = (len(whole) > 3 and whole in spelt) or (len(spelt) > 2 and set(undated) <= set(own))
    return min(max(likeness(spelt, name), PARTLY * is_part), SURE - 0.01) if spelt else 0


def with_logos(edition: Edition, chosen: list[tuple[Places, Logo]]) -> Edition:
    raw = edition.model_dump(exclude_none=True)
    for sponsor, logo in chosen:
        id = picture_id(logo.picture)
        raw["pictures"][id] = logo.picture
        for *way, field in logo_paths(edition, sponsor):
            part = raw
            for key in way:
                part = part[key]  # type: ignore[index]
            part[str(field)] = id
    return accepted(raw)
