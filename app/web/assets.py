"""The stylesheets and scripts, joined into a few files at start. There is no build step."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

STATIC = Path(str(files("app.static")))

_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}
_STYLES = ("css/tokens.css", "css/base.css", "css/components/*.css")
_SOURCES = {
    "app.css": (*_STYLES, "css/pages/*.css", "css/games/*.css"),
    "app.js": ("vendor/htmx.min.js", "js/*.js"),
    # A phone's first page takes only what it uses. Scripts from 50 on are for other pages.
    "phone.css": (*_STYLES, "css/pages/phone.css", "css/games/*.css"),
    "phone.js": ("vendor/htmx.min.js", "js/[0-4]*.js"),
}


@dataclass(frozen=True)
class Bundle:
    media_type: str
    content: bytes
    url: str


@cache
def bundles() -> dict[str, Bundle]:
    built = {}
    for name, patterns in _SOURCES.items():
        content = b"\n".join(path.read_bytes() for pattern in patterns for path in sorted(STATIC.glob(pattern)))
        url = f"/bundle/{name}?v={sha256(content).hexdigest()[:10]}"
        built[name] = Bundle(_MEDIA_TYPES[Path(name).suffix], content, url)
    return built
