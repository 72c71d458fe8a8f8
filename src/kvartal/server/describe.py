"""Prints the OpenAPI description that the browser app's types are generated from."""

import json

from kvartal.records.format import Record
from kvartal.server.app import bare_app
from kvartal.server.routes.live import SocketProblem
from kvartal.server.table.views import Beat, Update

if __name__ == "__main__":
    app = bare_app(list_private=True)
    # OpenAPI has no place for a socket's messages, or for types that no route declares.
    app.add_api_route("/types", lambda: None, response_model=Update | Beat | SocketProblem | Record)
    print(json.dumps(app.openapi()))
