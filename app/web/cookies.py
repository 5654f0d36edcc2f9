"""Our cookies. A browser sends them to every port of a computer, so no name is one that another program might use."""

import re

from fastapi import Request

COOKIE_SECONDS = 400 * 24 * 3600

SESSION = "roundkeeper_session"
CSRF = "roundkeeper_csrf"
LANGUAGE = "roundkeeper_language"
THEME = "roundkeeper_theme"
ADDRESS = "roundkeeper_address"

# Browsers still hold the first release's bare names. Such a cookie is read if its value looks like ours, and never
# written or deleted, since it may be another program's.
_BARE_NAMES = {
    SESSION: ("session", "[0-9a-f]{40}"),
    CSRF: ("csrf", "[0-9a-f]{32}"),
    LANGUAGE: ("language", ".+"),
    THEME: ("theme", ".+"),
}


def read_cookie(request: Request, name: str) -> str:
    if name in request.cookies or name not in _BARE_NAMES:
        return request.cookies.get(name, "")
    bare_name, ours = _BARE_NAMES[name]
    value = request.cookies.get(bare_name, "")
    return value if re.fullmatch(ours, value) else ""


def cookie_header(request: Request, name: str, value: str) -> str:
    """For a value of our own making, which needs no quotes."""
    # Phones reach a laptop over plain HTTP, where a Secure cookie would be dropped.
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{name}={value}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=lax{secure}"
