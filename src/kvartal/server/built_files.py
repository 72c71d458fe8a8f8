"""Sending the built browser app."""

import os
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")

# Python's `mimetypes` goes by the machine's settings, and Windows' may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


async def first_page() -> Response:
    if not STATIC.is_dir():
        return PlainTextResponse("The browser app is not built. Start Kvartal with ./run.", 503)
    return FileResponse(STATIC / "index.html", media_type=MEDIA_TYPES[".html"])


class Assets(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        kind = MEDIA_TYPES.get(Path(full_path).suffix, "application/octet-stream")
        response = FileResponse(full_path, status_code, media_type=kind, stat_result=stat_result)
        if self.is_not_modified(response.headers, Headers(scope=scope)):
            return NotModifiedResponse(response.headers)
        return response
