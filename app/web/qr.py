"""A link as a picture for a phone's camera."""

import segno
from markupsafe import Markup


def qr_code(url: str) -> Markup:
    return Markup(segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
