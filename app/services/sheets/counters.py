"""A counter keeps its count when its name is mended."""

from collections.abc import Container
from itertools import count

from app.rules.inputs import MAX_NAME, Counter, Sheet


def with_first_names(sheet: Sheet) -> Sheet:
    """For the editor, whose rows then say which counter they were."""
    counters = tuple(each.model_copy(update={"first_name": each.filed_under}) for each in sheet.counters)
    return sheet.model_copy(update={"counters": counters})


def keeping_counts(before: Sheet, after: Sheet) -> Sheet:
    """A script or an import names a counter by its present name. A new one never shares a renamed one's count."""
    known = {each.name: each.filed_under for each in before.counters}
    renamed = {each.first_name for each in after.counters}
    inherited = {known[each.name] for each in after.counters if known.get(each.name, each.name) != each.name}

    def filed(counter: Counter) -> Counter:
        name = known.get(counter.name)
        first_name = counter.first_name or _free(name or counter.name, renamed if name else renamed | inherited)
        return Counter(name=counter.name, amount=counter.amount, first_name=first_name)

    return after.model_copy(update={"counters": tuple(map(filed, after.counters))})


def _free(name: str, taken: Container[str]) -> str:
    numbered = (name if number == 1 else f"{name[: MAX_NAME - 4]} {number}" for number in count(1))
    return next(each for each in numbered if each not in taken)
