"""A long campaign as an export: one game night of 300 steps, played through the API, then repeated under new ids."""

import gzip
import json
from datetime import date, timedelta
from typing import Any

from tests.archive.playing import export_of, play_on
from tests.support.api import Campaign

FIGHTS, STEPS_PER_FIGHT = 3, 100

Export = dict[str, Any]


def one_night(campaign: Campaign) -> Export:
    """Three fights of four characters against eight bandits."""
    party = [campaign.add(name, ht=16) for name in ("Kaito", "Mei", "Ren", "João")]
    bandits = {"character_id": campaign.add("Bandit", "npc", skills={"Karate": 14}), "count": 8}
    for number in range(FIGHTS):
        campaign.begin(*party, bandits, title=f"Ambush {number + 1}")
        for _ in range(STEPS_PER_FIGHT - 2):
            play_on(campaign)
        campaign.do("end")
    export: Export = export_of(campaign)
    return export


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def repeated(export: Export, count: int) -> bytes:
    (night,) = export["nights"]
    renamed = [night["id"], *(fight["id"] for fight in export["fights"])]

    def of_night(entries: list[Export], number: int) -> str:
        written = ",\n".join(_compact(entry | {"id": f"{entry['id']}N"}) for entry in entries)
        for old in renamed:
            written = written.replace(f'"{old}"', f'"{old}N"')
        return written.replace('N"', f'n{number}"')

    first_day, numbers = date.fromisoformat(night["played_on"]), range(1, count + 1)
    nights = [
        night | {"id": f"{night['id']}n{number}", "number": number, "played_on": str(first_day + timedelta(7 * number))}
        for number in numbers
    ]
    head = {name: value for name, value in export.items() if name not in ("fights", "steps")} | {"nights": nights}
    fights, steps = (",\n".join(of_night(export[name], each) for each in numbers) for name in ("fights", "steps"))
    return gzip.compress(f'{_compact(head)[:-1]},\n"fights":[{fights}],\n"steps":[{steps}]}}'.encode(), 6)
