"""Reads styles, scripts and templates for what iOS 15.4 or Chrome 100 lacks. It goes by names, from too_new.toml."""

import re
import tomllib
from pathlib import Path

LISTED = tomllib.loads((Path(__file__).parents[1] / "browser" / "too_new.toml").read_text())
TOO_NEW = {kind: set(names.split()) for kind, names in LISTED.items()}

NEW_IN_VALUES = re.compile(r"[\d.]([dsl]v(?:[hwib]|min|max)|cq\w+|r?lh|v[ib])\b|\b(from) (?:var|#)")
NEW_IN_PROPERTY = {"content": r'["\)] / ', "text-decoration": r"\S \S"}
NEW_IN_SCRIPTS = re.compile(r"\(\?<[=!]|static ?\{|:has\(|\.style\.(?:translate|rotate|scale)\b|new FormData\([^()]+,")


def in_styles(css):
    """An old browser may skip what lies in @supports or @container, or follows a value for the same property."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    found, blocks, declared = set(), [], set()
    for text, mark in re.findall(r"""((?:"[^"]*"|[^{};"])*)([{};])""", css):
        text = text.strip()
        if any(block.startswith(("@supports", "@container")) for block in blocks):
            found |= {"nesting"} if mark == "{" and not blocks[-1].startswith("@") else set()
        elif mark == "{":
            found |= _in_heading(text, blocks)
        elif text:
            name, value = map(str.strip, text.split(":", 1))
            # With var() in it, a value that is not understood wipes out the one before.
            if name not in declared or "var(" in value or name.startswith("--"):
                found |= _in_declaration(name, value)
            declared.add(name)
        if mark == "{":
            blocks, declared = [*blocks, text], set()
        elif mark == "}":
            blocks.pop()
    return found


def _in_heading(text, blocks):
    if blocks and not blocks[-1].startswith("@"):
        return {"nesting"}
    if text.startswith("@media"):
        return set(re.findall(r"[<>]=?| or ", text))
    if text.startswith("@"):
        return {f"@{name}" for name in {re.match(r"@([\w-]+)", text)[1]} & TOO_NEW["at_rules"] - {"container"}}
    selectors = re.sub(r"\[.*?\]", "", text)
    found = {f":{name}" for name in set(re.findall(r":([\w-]+)", selectors)) & TOO_NEW["selectors"]}
    if ":has" in found and not all(":has(" in each for each in _listed(selectors)):
        found.add("a plain selector listed with :has")
    return found | set(re.findall(r"nth-[\w-]+\([^)]*( of )", selectors))


def _listed(selectors):
    depth, parts = 0, [""]
    for character in selectors:
        depth += {"(": 1, ")": -1}.get(character, 0)
        parts[-1] += character
        if character == "," and not depth:
            parts.append("")
    return parts


def _in_declaration(name, value):
    found = {name} & TOO_NEW["properties"]
    found |= {f"{name}:{word}" for word in re.findall(r"[\w-]+", value)} & TOO_NEW["values"]
    found |= {f"{function}()" for function in set(re.findall(r"([\w-]+)\(", value)) & TOO_NEW["functions"]}
    found |= {"".join(groups) for groups in NEW_IN_VALUES.findall(value)}
    return found | ({f"{name}: {value}"} if re.search(NEW_IN_PROPERTY.get(name, "$."), value) else set())


def in_script(script):
    script = re.sub(r"^\s*//.*", "", script, flags=re.MULTILINE)
    # `thing?.()` asks before it calls.
    members = set(re.findall(r"(?<!\.\.)(?<!CSS)\.(\w+)\b(?!\?\.\()", script))
    called = set(re.findall(r"(?<![\w.#])(\w+)(?=[.(])", script)) | set(re.findall(r"new (\w+)", script))
    statics = set(re.findall(r"\b[A-Z]\w+\.\w+\b(?!\?\.\()", script))
    found = members & TOO_NEW["members"] | called & TOO_NEW["globals"] | statics & TOO_NEW["statics"]
    return found | set(NEW_IN_SCRIPTS.findall(script))


def in_template(html):
    tags = re.findall(
        r"<(\w[^<>]*)>", re.sub(r'"[^"<>]*"', "", re.sub(r"\{[{%#].*?[}%#]\}", " ", html, flags=re.DOTALL))
    )
    return {word for tag in tags for word in re.findall(r"[\w-]+", tag)} & TOO_NEW["markup"]
