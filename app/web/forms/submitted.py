"""A browser's flat form as nested values."""

from typing import Annotated, Any

from fastapi import Depends, Request

MAX_FIELDS = 20_000
MAX_DEPTH = 8


class Fields(dict[str, Any]):
    """A form, or a part of one, without its empty fields."""

    def __init__(self, emptied: set[str], key: str = "") -> None:
        # The full names of the whole form's empty fields.
        self.emptied = emptied
        self.key = key


async def _submitted(request: Request) -> Fields:
    """`a.b` nests and `a[]` collects."""
    flat = await request.form(max_fields=MAX_FIELDS)
    nested = Fields({name for name, value in flat.multi_items() if value == ""}, str(flat.get("form_key", "")))
    for name, value in flat.multi_items():
        if value == "" or name in ("csrf", "form_key") or not isinstance(value, str):
            continue
        *path, last = name.split(".", MAX_DEPTH)
        holder = nested
        for part in path:
            if not isinstance(holder.get(part), dict):
                holder[part] = Fields(nested.emptied)
            holder = holder[part]
        value = value.replace("\r\n", "\n")
        if last.endswith("[]") and isinstance(gathered := holder.setdefault(last[:-2], []), list):
            gathered.append(value)
        else:
            holder[last] = value
    return nested


Submitted = Annotated[Fields, Depends(_submitted)]
