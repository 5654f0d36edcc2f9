"""Lists what the oldest supported browsers lack, for tests/browser/test_oldest.py.

python -m scripts.too_new node_modules/@mdn/browser-compat-data/data.json
"""

import json
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

OLDEST = {"safari_ios": 15.4, "chrome_android": 100}
LIST = Path(__file__).parents[1] / "tests" / "browser" / "too_new.toml"
# The objects whose members a page's script meets.
EVERYDAY = re.compile(
    r"Abort\w+|Array|AudioContext|Blob|Crypto|Document|Element|Event|FormData|HTML\w*Element|Headers|JSON|Map|Math"
    r"|Navigator|Node|Object|Promise|RegExp|Response|Set|String|URL|URLSearchParams|Window"
)

Tree = dict[str, Any]


def main(source: Path) -> None:
    data = json.loads(source.read_text(encoding="utf-8"))
    css, html = data["css"], data["html"]
    interfaces = data["api"] | data["javascript"]["builtins"]
    members = [each for name, interface in interfaces.items() if EVERYDAY.fullmatch(name) for each in _parts(interface)]
    lists = {
        "properties": _lacking(_parts(css["properties"])),
        "values": {
            f"{name}:{value}"
            for name, feature in _parts(css["properties"])
            if _is_old(feature)
            for value in _lacking(_parts(feature))
            if "_" not in value
        },
        "functions": _lacking(_descendants(css["types"])),
        "selectors": _lacking(_parts(css["selectors"])),
        "at_rules": _lacking(_parts(css["at-rules"])),
        "markup": _lacking(iter([*_parts(html["elements"]), *_parts(html["global_attributes"])])),
        "globals": _lacking(_parts(interfaces)),
        "members": _lacking(iter(members)),
        "statics": {
            f"{name}.{member.removesuffix('_static')}"
            for name, interface in _parts(data["api"])
            if EVERYDAY.fullmatch(name)
            for member in _lacking(_parts(interface))
            if member.endswith("_static")
        },
    }
    text = f"# Written by scripts/too_new.py from MDN's browser-compat-data {data['__meta']['version']} (CC0).\n"
    for kind, names in lists.items():
        words = " ".join(sorted(name for name in names if "_" not in name))
        text += f'\n{kind} = """\n{textwrap.fill(words, 120, break_on_hyphens=False, break_long_words=False)}\n"""\n'
    LIST.write_text(text)


def _parts(tree: Tree) -> Iterator[tuple[str, Tree]]:
    return ((name, part) for name, part in tree.items() if "__compat" in part)


def _descendants(tree: Tree) -> Iterator[tuple[str, Tree]]:
    for name, part in _parts(tree):
        yield name, part
        yield from _descendants(part)


def _lacking(features: Iterator[tuple[str, Tree]]) -> set[str]:
    """A name that is also some old feature's cannot be told from it."""
    ages = [(name, _is_old(feature)) for name, feature in features]
    return {name for name, _ in ages} - {name for name, is_old in ages if is_old}


def _is_old(feature: Tree) -> bool:
    support = feature["__compat"]["support"]
    return all(any(since <= oldest for since in _versions(support[browser])) for browser, oldest in OLDEST.items())


def _versions(support: Tree | list[Tree]) -> Iterator[float]:
    for each in support if isinstance(support, list) else [support]:
        if each["version_added"] not in (False, "preview") and not each.keys() & {
            "flags",
            "prefix",
            "alternative_name",
        }:
            yield float(each["version_added"].removeprefix("≤"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
