"""The application: routes, guards and the built browser app."""

from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from kvartal.server.built_files import STATIC, Assets, first_page
from kvartal.server.guards import Guards
from kvartal.server.problems import RESPONSES, answer_with_problems
from kvartal.server.request_log import RequestLog
from kvartal.server.routes import (
    boxes,
    browser_app,
    games,
    line,
    live,
    pictures,
    studio,
    studio_files,
    studio_jobs,
)
from kvartal.server.routes.common import Server, ThisServer
from kvartal.server.sending import CompressedDownloads
from kvartal.server.site import Site
from kvartal.server.sockets import StraightToSockets
from kvartal.server.upkeep import kept_up
from kvartal.store.clock import Clock


def bare_app(list_private: bool = False) -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = FastAPI(
        title="Kvartal",
        version=version("kvartal"),
        openapi_url="/api/v1/openapi.json",
        # These pages would load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        responses=RESPONSES,
        lifespan=lambda app: kept_up(app.state.server),
    )
    app.add_api_route("/healthz", healthz)
    app.add_api_route("/healthz", healthz, methods=["HEAD"], include_in_schema=False)
    app.include_router(games.router)
    app.include_router(live.router)
    app.include_router(line.router)
    for private in (browser_app, boxes, pictures, studio, studio_files, studio_jobs):
        app.include_router(private.router, include_in_schema=list_private)
    return app


def create_app(engine: Engine, site: Site, clock: Clock | None = None) -> FastAPI:
    app = bare_app()
    app.state.server = Server(engine, site, clock or Clock(engine))
    answer_with_problems(app)
    app.add_api_route("/", first_page, methods=["GET", "HEAD"], include_in_schema=False)
    if STATIC.is_dir():
        app.mount("/assets", Assets(directory=STATIC / "assets", check_dir=False))
    app.add_middleware(CompressedDownloads)
    app.add_middleware(StraightToSockets, routes=[*live.router.routes, *line.router.routes])
    app.add_middleware(Guards, site=site)
    app.add_middleware(RequestLog)
    return app


def healthz(server: ThisServer) -> dict[str, str]:
    """200 when the store answers."""
    server.games.find("code", "")
    return {"status": "ok"}
