"""Going through an export: its head, then each entry of each of its lists."""

from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any

from app.rules.refusal import Refusal
from app.rules.ruleset import Ruleset
from app.rules.text import text
from app.rulesets import RULESET_IDS, ruleset_named
from app.services.transfer import export_file
from app.services.transfer.export_format import MARK, OPTIONAL_SECTIONS, SECTIONS, Campaign
from app.services.transfer.import_checks import Checker, Row
from app.services.transfer.import_documents import at
from app.store.upgrades import current_format

HEAD = ("file", "format", "campaign")


def head_of(file: IO[bytes]) -> tuple[Campaign, Ruleset]:
    """These come first, unless another program has reordered the file. The search ends at what no export holds."""
    head, seen = dict[str, Any](), set[str]()
    with closing(export_file.members(file)) as members:
        for name, place, value in members:
            if place is None:
                if name in seen or name not in (*HEAD, *SECTIONS):
                    break
                seen.add(name)
                if name in HEAD:
                    head[name] = value
            elif name in HEAD or not (isinstance(value, dict) and "id" in value) or place >= SECTIONS[name][1]:
                break
            if len(head) == len(HEAD):
                break
    if head.get("file") != MARK:
        raise Refusal(text("refusal.export.not_ours"))
    found = head.get("format")
    if not isinstance(found, int) or found < 1:
        raise Refusal(text("invalid.integer" if found else "invalid.missing"), "format")
    if found > current_format():
        raise Refusal(text("refusal.newer_format", found=found, known=current_format()), "format")
    with at("campaign"):
        campaign = Campaign.model_validate(head.get("campaign"))
        if campaign.ruleset not in RULESET_IDS:
            raise Refusal(text("invalid.choice", choices=", ".join(RULESET_IDS)), "ruleset")
    return campaign, ruleset_named(campaign.ruleset)


def checked_rows(file: IO[bytes], ruleset: Ruleset) -> Iterator[tuple[str, Row]]:
    checker, seen = Checker(ruleset), set[str]()
    with closing(export_file.members(file)) as members:
        for name, place, value in members:
            if place is None:
                _check_member(name, value, seen)
                continue
            model, most = SECTIONS[name]
            if place >= most:
                raise Refusal(text("invalid.too_long", max_length=most), name)
            with at(f"{name}.{place}"):
                rows = list(checker.rows(name, place, model.model_validate(value)))
            yield from rows
    for name in SECTIONS:
        if name not in (*seen, *OPTIONAL_SECTIONS):
            raise Refusal(text("invalid.missing"), name)
    yield from checker.last_rows()


def _check_member(name: str, value: object, seen: set[str]) -> None:
    if name in seen:
        raise Refusal(text("refusal.export.repeated"), name)
    if name not in (*HEAD, *SECTIONS):
        raise Refusal(text("invalid.unknown_field"), ascii(name[:40])[1:-1])
    if name in SECTIONS and value != []:
        raise Refusal(text("invalid.list"), name)
    seen.add(name)
