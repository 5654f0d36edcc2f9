"""Importing a character again: the file's word where it has one, and the campaign's sheet for the rest."""

from collections.abc import Collection

from app.rules.text import fold
from app.rulesets.gurps.importing.draft import Row, SheetDraft
from app.rulesets.gurps.sheet.model import GurpsSheet

# The columns of an attack that a file can fill. The others are set in the campaign.
FROM_FILES = ("name", "kind", "skill", "level", "damage", "type", "parry", "accuracy", "armor_divisor", "parry_kind")


def update(draft: SheetDraft, previous: GurpsSheet, house_roles: Collection[str] = ()) -> None:
    """What the game's own rules know, and no file would, stays even where the file replaces its list."""
    old, new = previous.model_dump(exclude_defaults=True), draft.fields
    merged = old | new | {"overrides": old.get("overrides", {}) | new["overrides"]}

    def stays(row: Row) -> bool:
        return previous.role_of(row["name"]) in house_roles

    def is_tailored(row: Row) -> bool:
        return not set(row) <= {*FROM_FILES, "pool"}

    for name in ("skills", "spells"):
        before, after = (
            [{"name": key, "level": level} for key, level in side.get(name, {}).items()] for side in (old, new)
        )
        kept = _missing(draft, name, before, after, [stays(row) for row in before])
        merged[name] = {row["name"]: row["level"] for row in (*after, *kept)}
    for name, filled, test in (("advantages", ("name", "level"), stays), ("attacks", FROM_FILES, is_tailored)):
        before = list(old.get(name, ()))
        own = {fold(row["name"]): {key: row[key] for key in row if key not in filled} for row in before}
        after = [_tailored(row, own.get(fold(row["name"]), {})) for row in new[name]]
        merged[name] = [*after, *_missing(draft, name, before, after, [test(row) for row in before])]
    merged["counters"] = extended(draft, "counters", old.get("counters", ()), new["counters"])
    draft.fields = merged


def _tailored(row: Row, own: Row) -> Row:
    """The pool that an attack hurts is only ever guessed from a file, so the campaign's choice wins."""
    return row | {key: value for key, value in own.items() if key not in row or key == "pool"}


def _missing(draft: SheetDraft, name: str, before: list[Row], after: list[Row], staying: list[bool]) -> list[Row]:
    """The old rows that stay although the file lacks them. A list that it does not give at all stays whole."""
    given, kept = {fold(row["name"]) for row in after}, list[Row]()
    for row, stays in zip(before, staying, strict=True):
        if fold(row["name"]) in given:
            continue
        if (stays or not after) and len(after) + len(kept) < draft.limit(name):
            draft.assume("kept", row["name"])
            kept.append(row)
        else:
            draft.leave_out("removed", row["name"])
    return kept


def extended(draft: SheetDraft, name: str, before: Collection[Row], after: Collection[Row]) -> list[Row]:
    """The old rows as they are, then the file's new ones."""
    known = {fold(row["name"]) for row in before}
    return draft.rows(name, [*before, *(row for row in after if fold(row["name"]) not in known)])
