"""JSON for the wire. Every move sends five views, so this must be quick."""

import orjson
from pydantic_core import to_jsonable_python


def to_json(value: object) -> bytes:
    return orjson.dumps(value, to_jsonable_python, orjson.OPT_NON_STR_KEYS)
