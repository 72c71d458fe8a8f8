"""What a site's files are. All but three are named by their content, so a host may cache them."""

import hashlib
import html
import json
import re
from pathlib import Path, PurePosixPath

from kvartal.bots.roster import BOT_NAMES
from kvartal.editions.data_urls import EXTENSIONS, content_of, kind_of
from kvartal.editions.reading import BUNDLED, Edition, bundled, sisters
from kvartal.errors import BadInput
from kvartal.offline.editions import kept
from kvartal.site.engine import engine_files, licences
from kvartal.site.look import Look, look_of
from kvartal.table.lobby import BOTS_CALLED

# The browser app's build makes this; see web/vite.site.config.ts.
APP = Path(__file__).parents[1] / "server" / "static" / "site"
PAGE, MANIFEST, SERVICE_WORKER = "index.html", "manifest.json", "service-worker.js"
LICENCES = "licences.txt"
BACKGROUND = "#f1e7d3"


class Files(dict[str, bytes]):
    def add(self, name: str, data: bytes) -> str:
        path = PurePosixPath(name)
        named = str(path.with_stem(f"{path.stem}-{_digest(data)[:12]}"))
        self[named] = data
        return named


def site_files(named: dict[str, Edition]) -> dict[str, bytes]:
    """In the order to write them in, so that no file names one that is not yet there."""
    if not (APP / PAGE).is_file():
        raise BadInput(
            "The browser app is not built. In a checkout, use ./run, or `npm run build` in web/."
        )
    others = {name: bundled(name) for name in BUNDLED if name not in named}
    files = Files({f"assets/{path.name}": path.read_bytes() for path in APP.glob("assets/*")})
    clubs = [id for id in named if id not in BUNDLED]
    look = look_of(named[clubs[0]] if clubs else None)
    icons = {side: files.add("icons/icon.png", png) for side, png in look.icons.items()}
    site = {
        "shelf": [_on_shelf(files, id, edition) for id, edition in (named | others).items()],
        "named": len(named),
        "clubs": clubs,
        "sisters": [name for name in sisters() if name not in named],
        "icon": icons[min(icons)],
        "bots": BOT_NAMES,
        "bots_called": BOTS_CALLED,
        "engine": {
            name: files.add(f"engine/{name}", data) for name, data in engine_files().items()
        },
        "files": {
            path: {"size": len(data), "sha256": _digest(data)}
            for path, data in sorted(files.items())
        },
    }
    template, manifest = (APP / PAGE).read_text(encoding="utf-8"), _manifest(look, icons)
    code = (APP / SERVICE_WORKER).read_text(encoding="utf-8")
    version = _digest(json.dumps([site, template, manifest, code]).encode())[:12]
    page = template.replace("<!--site-->", _head(look, icons, site | {"version": version}))
    # The service worker holds the two files that keep their names, so they are of its version
    # whatever a host has cached or added to them.
    own = {"version": version, "files": site["files"], "page": page, "manifest": manifest}
    notices = (APP / "licences.md").read_text(encoding="utf-8") + "\n" + licences()
    texts = {
        LICENCES: notices + _typeface_licence(),
        MANIFEST: manifest,
        PAGE: page,
        SERVICE_WORKER: f"const SITE = {json.dumps(own)};\n{code}",
    }
    return files | {name: text.encode() for name, text in texts.items()}


def listed_in(service_worker: bytes) -> list[str] | None:
    """The files of the site that has this service worker. None if it is not ours."""
    found = re.match(rb"const SITE = (\{.*\});\n", service_worker)
    return list(json.loads(found[1])["files"]) if found else None


def _on_shelf(files: Files, id: str, edition: Edition) -> dict[str, object]:
    """The start screen has the edition at once, but of its pictures only a link to the centre."""
    whole = kept(edition)
    pictures = {}
    if centre := edition.theme.picture:
        data = content_of(edition.pictures[centre])
        pictures[centre] = files.add(f"editions/centre.{EXTENSIONS[kind_of(data)]}", data)
    return {
        "id": id,
        "edition": json.loads(whole["text"]) | {"pictures": pictures},
        "file": files.add("editions/edition.json", json.dumps(whole).encode()),
    }


def _head(look: Look, icons: dict[int, str], site: dict[str, object]) -> str:
    # A maker's text must not be able to end the script.
    data = json.dumps(site, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f"""<title>{html.escape(look.name)}</title>
    <meta name="theme-color" content="{look.colour}" />
    <link rel="icon" href="{icons[64]}" />
    <link rel="apple-touch-icon" href="{icons[180]}" />
    <link rel="manifest" href="{MANIFEST}" />
    <script type="application/json" id="site">{data}</script>"""


def _manifest(look: Look, icons: dict[int, str]) -> str:
    listed = [
        {"src": icons[side], "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    names = {"name": look.name, "short_name": look.name, "start_url": "./", "scope": "./"}
    colours = {"theme_color": look.colour, "background_color": BACKGROUND}
    return json.dumps({**names, **colours, "display": "standalone", "icons": listed}, indent=2)


def _typeface_licence() -> str:
    text = (APP.parent / "print" / "fonts" / "LICENSE.txt").read_text(encoding="utf-8")
    return f"## Familjen Grotesk\n\n{text}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
