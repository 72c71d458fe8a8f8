"""Logos that are dropped on the editor, each with the sponsor that it seems to belong to."""

from typing_extensions import TypedDict

from kvartal.editions import packed
from kvartal.editions.fields import Text
from kvartal.editions.links import link_to
from kvartal.editions.reading import Edition
from kvartal.server.studio.drafts import text_of
from kvartal.store.drafts import Pictures
from kvartal.studio.logos import match, read_logos
from kvartal.studio.pictures import in_both_sizes
from kvartal.studio.progress import Progress
from kvartal.studio.sponsors import expects_logo, logo_paths, sponsors_of


class DroppedLogo(TypedDict):
    """`sponsor` is a place in the list of sponsors."""

    file: str
    id: str
    address: str
    problem: Text | None
    sponsor: int | None
    is_sure: bool


class LogoSponsor(TypedDict):
    name: Text
    lacks_logo: bool
    paths: list[list[str | int]]


class DroppedLogos(TypedDict):
    logos: list[DroppedLogo]
    sponsors: list[LogoSponsor]


def read_dropped(
    data: bytes, edition: Edition, hints: dict[str, str], _progress: Progress
) -> tuple[DroppedLogos, Pictures]:
    logos, sponsors = read_logos(packed.unpack(data)), sponsors_of(edition)
    match(logos, sponsors, hints)
    pictures: Pictures = {}
    dropped: list[DroppedLogo] = []
    for logo in logos:
        sizes = in_both_sizes(logo.picture, is_centre=False) if logo.picture else {}
        pictures |= sizes
        id = next(iter(sizes), "")
        dropped.append(
            {
                "file": logo.file,
                "id": id,
                "address": id and link_to(sizes[id][1]),
                "problem": text_of(logo.problem) if logo.problem else None,
                "sponsor": logo.sponsor,
                "is_sure": logo.is_sure,
            }
        )
    named: list[LogoSponsor] = [
        {
            "name": sponsor.name,
            "lacks_logo": not sponsor.logo and expects_logo(edition, sponsor),
            "paths": logo_paths(edition, sponsor),
        }
        for sponsor in sponsors
    ]
    return {"logos": dropped, "sponsors": named}, pictures
