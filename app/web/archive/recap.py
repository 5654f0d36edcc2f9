"""A fight or a game night as Markdown, for a group's chat or wiki."""

import re
from collections.abc import Iterator

from app.languages import Language
from app.rules.seen import SeenLine
from app.services.archive.chronicle import Night, Recorded
from app.services.archive.excerpts import Excerpt, Told
from app.services.archive.fights import Part
from app.services.archive.log import Entry

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def plain(words: str) -> str:
    """One line of text that Markdown shows as it is."""
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))
    # A chat notifies "@everyone" even after a backslash, but not across an invisible space.
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def fight_recap(night: Night, told: Told, say: Language) -> str:
    title, *rest = _fight(told, say, "#")
    return _document([title, _dated(night, say), *rest])


def night_recap(excerpt: Excerpt, say: Language) -> str:
    night = excerpt.night
    blocks = [f"# {plain(night.title or say('page.night', number=night.number))}", _dated(night, say)]
    blocks += map(plain, night.notes.splitlines())
    if night.private_notes:
        blocks += [f"**{say('page.private_notes')}**", *map(plain, night.private_notes.splitlines())]
    after_fight = False
    for part in excerpt.parts:
        if isinstance(part, Told):
            blocks += _fight(part, say, "##")
        else:
            blocks += [f"## {say('page.between_fights')}"] if after_fight else []
            blocks.append(_record(part, say) if isinstance(part, Recorded) else _item(part, say))
        after_fight = isinstance(part, Told)
    return _document(blocks)


def _document(blocks: list[str]) -> str:
    """A blank line between blocks, except between the items of a list."""
    return re.sub(r"(?m)^(- .*\n)\n(?=- )", r"\1", "\n\n".join(filter(None, blocks))) + "\n"


def _dated(night: Night, say: Language) -> str:
    return f"*{say('page.night', number=night.number)} · {say.date(night.played_on)}*"


def _fight(told: Told, say: Language, heading: str) -> Iterator[str]:
    summary = told.summary
    yield f"{heading} {plain(summary.fight.title)}"
    yield f"**{say(f'page.archive.outcome.{summary.outcome}')}** · {say('page.archive.rounds', count=summary.rounds)}"
    yield plain(", ".join(_part(part, say) for part in summary.cast))
    for entry in told.entries:
        if entry.line.mark == "round":
            yield f"{heading}# {plain(say.show(entry.line.text))}"
        else:
            yield _item(entry, say)


def _part(part: Part, say: Language) -> str:
    name = f"{part.name} ×{part.count}" if part.count > 1 else part.name
    down = say("page.archive.down" if part.count > 1 else "page.archive.is_down", count=part.down)
    return f"{name} ({down})" if part.down else name


def _item(entry: Entry, say: Language) -> str:
    details = "; ".join(_details(entry.line, say))
    said = plain(say.show(entry.line.text) + (f" ({details})" if details else ""))
    if entry.corrected:
        return f"- ~~{said}~~ {say('page.archive.corrected')}"
    return f"- **{said}**" if entry.line.mark == "fall" else f"- {said}"


def _details(line: SeenLine, say: Language) -> Iterator[str]:
    if (receipt := line.receipt) and receipt.verdict:
        if receipt.roll:
            needed = "" if receipt.total is None else f" {say('page.versus')} {say.show(receipt.total)}"
            yield f"{receipt.roll.total}{needed}"
        yield say(f"page.verdict.{receipt.verdict}")
    for change in line.changes:
        yield f"{say.show(change.label)} {say.show(change.before)} → {say.show(change.after)}"


def _record(record: Recorded, say: Language) -> str:
    details = "; ".join([*([say.signed(record.points)] if record.points else []), *map(say.show, record.details)])
    return f"- {plain(say(record.text) + (f' ({details})' if details else ''))}"
