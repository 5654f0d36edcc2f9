"""DR by location, the shield and the load."""

from collections import Counter

from app.rules.imported import EVERYWHERE, Armor
from app.rules.text import Label, text
from app.rulesets.gurps.importing.draft import SheetDraft, printable
from app.rulesets.gurps.sheet.model import Coverage

PARTS = {
    **{name: name for name in ("skull", "face", "neck", "torso", "vitals", "groin")},
    **{"eye": "eyes", "arm": "arms", "hand": "hands", "leg": "legs", "foot": "feet"},
}
IN_THE_TORSO = ("vitals", "groin")
# So many locations with one DR are a hide, not a suit of armor.
WHOLE_BODY = 6


def add_armor(draft: SheetDraft) -> None:
    character = draft.character
    if character.armor or character.source != "text":
        set_resistance(draft, resistance(draft))
    if character.shield:
        if character.shield.bonus is None or draft.converts:
            draft.assume("shield", character.shield.name, bonus=character.shield.bonus or 1)
        draft.put("armor", "shield", character.shield.bonus or 1)
    elif character.source != "text":
        draft.put("armor", "shield", 0)
    if character.encumbrance is not None:
        draft.put("armor", "encumbrance", character.encumbrance)


def resistance(draft: SheetDraft) -> dict[str, int]:
    """The DR of every part of a sheet's body."""
    stated: dict[str, int] = {}
    for row in draft.character.armor:
        part = PARTS.get(row.location, row.location)
        if row.against:
            against = printable(", ".join(f"{kind} {dr}" for kind, dr in row.against))
            draft.leave_out.say("dr_against", place=place(row.location), against=against)
        if part not in (*PARTS.values(), EVERYWHERE):
            draft.leave_out.say("location", place=place(row.location), dr=row.dr)
        elif not draft.accepts("armor", {"dr": row.dr}):
            draft.leave_out.say("misfit", what=text("adoption.dr_of", place=place(row.location)), value=row.dr)
        else:
            if row.side:
                draft.assume.say("one_side", place=place(row.location))
            stated[part] = max(row.dr, stated.get(part, 0))

    elsewhere = stated.pop(EVERYWHERE, 0)
    if draft.character.source == "text":
        stated = dict.fromkeys(IN_THE_TORSO, stated.get("torso", elsewhere)) | stated
    elif _has_a_hide(draft.character.armor, stated):
        elsewhere, stated = stated["torso"], {"eyes": 0} | stated
        if not set(PARTS.values()) <= set(stated):
            draft.assume("hide", dr=elsewhere)
    return {part: stated.get(part, elsewhere) for part in Coverage.model_fields}


def place(location: str) -> Label:
    if location in PARTS:
        return text(f"gurps.field.{PARTS[location]}")
    return text(f"adoption.place.{location}") if location in (EVERYWHERE, "tail", "wing") else printable(location)


def _has_a_hide(rows: tuple[Armor, ...], stated: dict[str, int]) -> bool:
    """A beast's body lacks some of the parts that a blow can land on here."""
    beastly = any(row.location not in (*PARTS, EVERYWHERE) for row in rows)
    alike = {row.dr for row in rows if row.location != "eye"}
    return beastly and len(rows) >= WHOLE_BODY and len(alike) == 1 and "torso" in stated


def set_resistance(draft: SheetDraft, by_part: dict[str, int]) -> None:
    """The commonest DR, and the parts that differ."""
    ((usual, _),) = Counter(by_part.values()).most_common(1)
    otherwise = dict.fromkeys(IN_THE_TORSO, by_part["torso"])
    differing = {part: dr for part, dr in by_part.items() if dr != otherwise.get(part, usual)}
    draft.fields["armor"] |= {"dr": usual, "by_location": differing}
