"""The pages work from iOS 15.4 and Chrome 100. Anything newer is polish, named here with what is lost without it."""

import re
from pathlib import Path

import pytest

from tests.support.old_browsers import in_script, in_styles, in_template

ROOT = Path(__file__).parents[2]

POLISH = {
    ":has": "a looser layout, and fields that do not apply; never use it to show what is otherwise hidden",
    "container-type": "the layouts for a wide stage",
    ":details-content": "the acting member of a closed group, whose badge is still lit",
    "content-visibility": "the same, and a quicker first look at a long sheet",
    "contain-intrinsic-block-size": "nothing: it goes with content-visibility",
    "overflow-clip-margin": "a few pixels of a focus ring",
    "field-sizing": "text areas that grow",
    "resize": "the same, by hand",
    "scrollbar-color": "quiet scrollbars",
    "scrollbar-width": "the same",
    "text-wrap": "balanced lines",
    "corner-shape": "hexagonal tokens, which are rounded instead",
    "cursor:pointer": "a mouse's pointer",
    "cursor:default": "the same",
    "align-content:start": "nothing: only flex boxes lack it, and this is a grid",
    "@page": "print margins",
    "break-after:avoid": "a printed heading kept with its list",
    "print-color-adjust": "nothing: its prefixed twin is there",
    "autofocus": "one tap",
}
# htmx asks for each of these before using it, or our htmx-config turns that part off. `config` is its own.
GUARDED_IN_HTMX = {"adoptedStyleSheets", "moveBefore", "startViewTransition", "navigation", "config"}


def too_new(pattern, read, allowed):
    files = list(ROOT.glob(pattern))
    assert files
    return {file.name: found for file in files if (found := read(file.read_text(encoding="utf-8")) - set(allowed))}


def test_the_styles_need_nothing_newer():
    assert too_new("static/css/**/*.css", in_styles, POLISH) == {}


def test_the_templates_need_nothing_newer():
    assert too_new("templates/**/*.html", in_template, POLISH) == {}


def test_the_scripts_need_nothing_newer_than_they_bring():
    brought = re.findall(r"^(?:\w+\.prototype\.)?(\S+) \?\?=", (ROOT / "static/js/older-browsers.js").read_text(), re.M)
    # `command` is our forms' data-command.
    assert too_new("static/js/*.js", in_script, {*brought, "command"}) == {}
    assert too_new("static/vendor/*.js", in_script, GUARDED_IN_HTMX) == {}


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (in_styles, ":root { --ink: light-dark(#000, #fff); }"),
        (in_styles, "a { color: red; color: color-mix(in srgb, var(--ink), blue); }"),
        (in_styles, "a { color: rgb(from #fff r g 0); }"),
        (in_styles, "a { color: red; b { color: blue; } }"),
        (in_styles, "a { height: 100dvh }"),
        (in_styles, "a { rotate: 3deg; }"),
        (in_styles, "a { grid-template-rows: subgrid; }"),
        (in_styles, 'a::before { content: "x" / ""; }'),
        (in_styles, "a, b:has(i) { width: 100%; }"),
        (in_styles, "input:user-invalid { color: red; }"),
        (in_styles, "@media (width < 40rem) { a { color: red; } }"),
        (in_styles, "@starting-style { a { opacity: 0; } }"),
        (in_script, "fetch(url, { signal: AbortSignal.any(signals) })"),
        (in_script, "rows.toSorted()"),
        (in_script, "Object.groupBy(rows, side)"),
        (in_script, "new CloseWatcher()"),
        (in_script, "document.querySelector('li:has(input)')"),
        (in_script, "name.match(/(?<=x)\\d+/)"),
        (in_template, '<div id="keys" popover>'),
        (in_template, "<search>"),
    ],
)
def test_a_newer_feature_is_noticed(read, text):
    assert read(text) - set(POLISH)
