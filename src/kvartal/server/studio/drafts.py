"""A maker's draft: an edition that may still have problems. A game gets a copy of it."""

import re
from collections.abc import Callable
from typing import Any

from typing_extensions import TypedDict

from kvartal.editions import limits
from kvartal.editions.data_urls import data_url_of
from kvartal.editions.fields import Text
from kvartal.editions.pictures import Weight, weight_of
from kvartal.editions.reading import BUNDLED, Edition, bundled, check_edition
from kvartal.errors import BadInput, Message, Refused, refused
from kvartal.registry import RULE_SETS
from kvartal.server.studio.notes import without_notes
from kvartal.store.drafts import DraftStore, Pictures, Size, StoredDraft
from kvartal.store.failures import Conflict
from kvartal.studio.checks import accepted, problems_of
from kvartal.table.tokens import ID_PATTERN, key_of, new_id, new_token
from kvartal.validation import dump, require_sendable

# Pictures are cleaned as they come in, so checking a draft needs only their ids.
ANY_PICTURE = data_url_of(
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'
)

# Counts bytes towards the quota of the address that asks, or refuses.
Spend = Callable[[int], None]


class ProblemView(TypedDict):
    path: list[str | int]
    message: Text
    place: Text
    blocks: bool


def text_of(message: Message) -> Text:
    return Text.model_construct(nb=message.nb, en=message.en)


def data_of(edition: Edition) -> dict[str, Any]:
    return edition.model_dump(mode="json", exclude_none=True, exclude={"pictures"})


def create(
    store: DraftStore, data: dict[str, Any], pictures: Pictures, spend: Spend
) -> tuple[str, str]:
    """The draft's id, and its maker's token."""
    id, token = new_id(), new_token()
    spend(len(dump(data)) + _length_of(pictures))
    store.create(StoredDraft(id, key_of(token), 0, data), pictures)
    return id, token


def find(store: DraftStore, id: str) -> StoredDraft | None:
    try:
        draft = store.read(id) if re.fullmatch(ID_PATTERN, id) else None
    except ValueError:
        raise Refused("damaged_edition") from None
    if draft is not None and not has_shape(draft.data):
        raise Refused("damaged_edition")
    return draft


def has_shape(data: Any) -> bool:
    if not isinstance(data, dict) or data.get("rules") not in list(RULE_SETS):
        return False
    return all(isinstance(data.get(key), list) for key in ("squares", "sets", "cards"))


def own(store: DraftStore, id: str, token: str) -> StoredDraft:
    draft = find(store, id)
    if draft is None:
        raise Refused("no_such_edition")
    if draft.key != key_of(token):
        raise Refused("maker_needed")
    store.touch(id)
    return draft


def save(
    store: DraftStore, draft: StoredDraft, revision: int, data: dict[str, Any], spend: Spend
) -> StoredDraft:
    """Anything with the shape of an edition is kept, so that no work is lost to a problem."""
    data = {key: value for key, value in data.items() if key != "pictures"}
    if data.get("rules") != draft.data["rules"] or not has_shape(data):
        raise BadInput("edition: expected the same rules, with squares, sets and cards")
    require_sendable(data, "edition")
    if data == draft.data:
        return draft
    spend(len(dump(data)) - len(dump(draft.data)))
    try:
        store.save(draft.id, revision, data)
    except Conflict:
        raise Refused("changed_elsewhere") from None
    return StoredDraft(draft.id, draft.key, revision + 1, data)


def with_blank_pictures(store: DraftStore, draft: StoredDraft) -> dict[str, Any]:
    ids = _in_use(draft.data, store.links(draft.id, "for_screen"))
    return {**without_notes(draft.data), "pictures": dict.fromkeys(ids, ANY_PICTURE)}


def to_change(store: DraftStore, draft: StoredDraft) -> Edition:
    """With blank pictures. Raises `BadInput` while a problem blocks."""
    return accepted(with_blank_pictures(store, draft))


def problems(store: DraftStore, draft: StoredDraft) -> list[ProblemView]:
    return [
        {
            "path": problem.path,
            "message": text_of(problem.message),
            "place": text_of(problem.place),
            "blocks": problem.blocks,
        }
        for problem in problems_of(with_blank_pictures(store, draft))
    ]


def edition_of(store: DraftStore, draft: StoredDraft, size: Size) -> Edition:
    """With links for pictures. Raises `BadInput` while a problem blocks."""
    pictures = _in_use(draft.data, store.links(draft.id, size))
    return check_edition({**without_notes(draft.data), "pictures": pictures}, "edition")


def with_pictures(store: DraftStore, edition: Edition) -> Edition:
    return edition.model_copy(update={"pictures": store.pictures.inline(edition.pictures)})


def named_edition(store: DraftStore, name: str) -> Edition:
    """What a new game is played with: a bundled edition, or a draft as it stands now."""
    if name in BUNDLED:
        return bundled(name)
    draft = find(store, name)
    if draft is None:
        known = ", ".join(BUNDLED)
        raise BadInput(f"edition: expected one of {known}, or an edition's id, got {name!r:.60}")
    store.touch(name)
    return edition_of(store, draft, "for_screen")


def add_pictures(store: DraftStore, id: str, new: Pictures, spend: Spend) -> None:
    """Pictures that are no longer used stay for the sake of undo, until the room is needed."""
    weights = [weight_of(for_print) for for_print, _ in new.values()]

    def make_room(data: dict[str, Any], others: dict[str, Weight]) -> list[str]:
        kept = _in_use(data, others) if _limit_passed([*weights, *others.values()]) else others
        if limit := _limit_passed([*weights, *kept.values()]):
            raise refused(
                f"det er ikke plass til flere bilder; grensen er {limit.nb}",
                f"there is no room for the picture; the limit is {limit.en}",
            )
        spend(_length_of(new))
        return [other for other in others if other not in kept]

    if new and not store.add_pictures(id, new, make_room):
        raise Refused("no_such_edition")


def _limit_passed(weights: list[Weight]) -> Message | None:
    """The same limits as for a file, so that what is exported can be imported."""
    if len(weights) > limits.MOST_PICTURES:
        return Message(f"{limits.MOST_PICTURES} bilder", f"{limits.MOST_PICTURES} pictures")
    if sum(weight.size for weight in weights) > limits.ALL_PICTURES:
        most = limits.ALL_PICTURES // limits.MB
        return Message(f"{most} MB til sammen", f"{most} MB in all")
    if sum(weight.pixels for weight in weights) > limits.ALL_PIXELS:
        most = limits.ALL_PIXELS // 10**6
        return Message(f"{most} megapiksler til sammen", f"{most} megapixels in all")
    return None


def _length_of(pictures: Pictures) -> int:
    return sum(map(len, {picture for sizes in pictures.values() for picture in sizes}))


def _in_use(data: dict[str, Any], pictures: dict[str, Any]) -> dict[str, Any]:
    text = dump(data)
    return {
        id: picture
        for id, picture in pictures.items()
        if f'"logo":"{id}"' in text or f'"picture":"{id}"' in text
    }
