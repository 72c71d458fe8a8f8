"""What the worker may ask of Python. All that crosses is JSON, and files are base64."""

import base64
import traceback
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json
from typing_extensions import TypedDict

from kvartal.editions.boxes import box_from
from kvartal.errors import Refused
from kvartal.offline import editions
from kvartal.offline.editions import KeptEdition
from kvartal.offline.open_table import KeptWrite, OpenTable, kept_write
from kvartal.table.files import from_upload
from kvartal.table.new_tables import Created, Laid, NewBank, NewFromBox, lay, own_box
from kvartal.validation import malformed

R = TypeVar("R", bound=BaseModel)


class NewTable(TypedDict):
    edition: KeptEdition | None
    write: KeptWrite
    created: Created


class Host:
    def __init__(self) -> None:
        self._tables: dict[str, OpenTable] = {}

    def call(self, name: str, arguments: str) -> str:
        """The method's `value`, or else a `problem`."""
        try:
            answer = {"value": getattr(self, name)(*from_json(arguments))}
        except Refused as refusal:
            answer = {"problem": refusal.as_json()}
        except Exception:
            traceback.print_exc()
            answer = {"problem": Refused("job_failed").as_json()}
        return to_json(answer).decode()

    def lay(self, now: float, edition: str | None, fields: dict[str, Any]) -> NewTable:
        """A request with a box of its own needs no edition."""
        request = _read(NewBank if "bank" in fields else NewFromBox, fields)
        box = own_box(request)
        laid = lay(request, box or editions.for_play(edition or ""), now)
        return _new_table(laid, editions.kept(box) if box else None)

    def make_box(self, fields: dict[str, Any]) -> object:
        # Imported here, so that the app starts quickly.
        from kvartal.studio.boxes import BoxWish, box_for

        return box_for(_read(BoxWish, fields))

    def import_box(self, file: str, name: str) -> object:
        from kvartal.studio.boxes import box_in

        return box_in(base64.b64decode(file), name)

    def export_box(self, box: dict[str, Any]) -> str:
        return self.export_edition(editions.kept(box_from(box)))

    def import_game(self, now: float, file: str) -> NewTable:
        laid = from_upload(base64.b64decode(file), now)
        return _new_table(laid, editions.kept(laid.edition))

    def import_edition(self, file: str, name: str) -> KeptEdition:
        return editions.from_file(base64.b64decode(file), name)

    def export_edition(self, edition: KeptEdition) -> str:
        return base64.b64encode(editions.as_file(edition)).decode()

    def open(self, id: str, edition: str) -> None:
        self._tables[id] = OpenTable(edition)

    def at_table(self, id: str, name: str, *arguments: Any) -> Any:
        return getattr(self._tables[id], name)(*arguments)

    def close(self, id: str) -> None:
        self._tables.pop(id, None)


def _read(kind: type[R], fields: dict[str, Any]) -> R:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise malformed(error, fields) from None


def _new_table(laid: Laid, edition: KeptEdition | None) -> NewTable:
    return {"edition": edition, "write": kept_write(laid.write), "created": laid.created}
