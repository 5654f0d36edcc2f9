"""The processor time to draw and to merge a Naruto sheet's editor, up to its limits: `python -m bench.editor`."""

import time
from collections.abc import Callable

from app.languages import language
from app.rules.inputs import Sheet
from app.rulesets import ruleset_named
from app.services.merging import Editing, as_opened, merged
from app.web.forms.building import parts_for
from app.web.rendering import Voice, fragment, speaking

RULESET = ruleset_named("naruto")
RUNS = 5


def sheet_at(percent: int, level: int = 12, cost: int = 0) -> Sheet:
    spells = [{"name": f"Spell {number}"} for number in range(12)]
    lists = {
        "skills": {f"Skill {number}": level for number in range(5 * percent)},
        "spells": {f"Spell {number}": 12 for number in range(5 * percent)},
        "advantages": [{"name": f"Advantage {number}"} for number in range(3 * percent)],
        "attacks": [{"name": f"Attack {number}"} for number in range(percent)],
        "jutsu": [
            {"name": f"Jutsu {number}", "level": level, "cost": cost, "spells": spells} for number in range(percent)
        ],
    }
    return RULESET.sheet.model_validate(lists)


def quickest(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        work()
        times.append(1000 * (time.process_time() - began))
    return min(times)


def report(percent: int) -> None:
    opened, mine, theirs = sheet_at(percent), sheet_at(percent, level=13), sheet_at(percent, cost=2)
    editing = Editing(opened=as_opened(opened))
    drawing = quickest(lambda: fragment("importing/editor.html", parts=parts_for(RULESET, opened, "sheet")))
    merging = quickest(lambda: merged(RULESET, editing, mine, theirs))
    print(f"{percent:3}% of the limits: drawn in {drawing:.0f} ms, merged in {merging:.0f} ms")


if __name__ == "__main__":
    with speaking(Voice(language("en", RULESET.id), RULESET.id)):
        for share in (25, 50, 100):
            report(share)
