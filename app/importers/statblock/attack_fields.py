"""An attack written a field to a line, rewritten as the one line that the rest reads: "Bow (13): 1d imp, Acc 2"."""

import re

from app.importers.damage import ROLL
from app.importers.statblock.markup import Line
from app.importers.statblock.words import HEADINGS

_DAMAGE = re.compile(r"(?:damage|dmg|dano):? (.{1,80})", re.I)
_LEVEL = re.compile(r"(?:(?:weapon |attack )?skill(?: level)?|to hit|level|NH):? (\d\d?)\.?", re.I)
_DETAIL = re.compile(r"(?:reach|range|acc|alcance|prec|precis[ãa]o|parry|aparar):? \+?[\dCx][\d,/ UFCx-]{0,20}", re.I)
_NAME = re.compile(
    r"(?:(?P<heading>(?:weapon|attack|arma|ataque): )|name: |nome: )?(?P<name>[^\W\d][^\d:;,.]{0,40}):?", re.I
)
_MOST_FIELDS = 5


def joined(lines: list[Line]) -> list[Line]:
    done: list[Line] = []
    at = 0
    while at < len(lines):
        fields = _fields(lines[at : at + _MOST_FIELDS])
        if attack := _attack(fields):
            if name := done and _name(done[-1]):
                done[-1] = Line(f"{name} {attack}", fresh=True)
            else:
                label = next(each[0].split()[0] for each in fields if each.re is _DAMAGE)
                done.append(Line(f"{label.rstrip(':')} {attack}", fresh=True))
            at += len(fields)
        else:
            done.append(lines[at])
            at += 1
    return done


def _fields(lines: list[Line]) -> list[re.Match[str]]:
    """Those at the start of these lines. A second damage or level belongs to the next attack."""
    fields: list[re.Match[str]] = []
    for line in lines:
        found = _DAMAGE.fullmatch(line.text) or _LEVEL.fullmatch(line.text)
        if found and any(each.re is found.re for each in fields):
            break
        # Above the attack's own fields, a Parry is the character's.
        found = found or (_DETAIL.fullmatch(line.text) if fields else None)
        if found is None:
            break
        fields.append(found)
    return fields


def _attack(fields: list[re.Match[str]]) -> str:
    """All of it but its name, if it has both a level and one roll of damage."""
    damage, level = (next((each[1] for each in fields if each.re is kind), "") for kind in (_DAMAGE, _LEVEL))
    is_basic_damage = re.fullmatch(r"[\dd+ -]+/[\dd+ -]+", damage, re.I)
    if not level or not ROLL.match(damage) or is_basic_damage:
        return ""
    return ", ".join((f"({level}): {damage}", *(each[0] for each in fields if each.re is _DETAIL)))


def _name(line: Line) -> str:
    """With its heading, if it has one."""
    found = _NAME.fullmatch(line.text)
    return "" if found is None or HEADINGS.meaning(found["name"]) else (found["heading"] or "") + found["name"]
