import pytest

from app.languages import language
from tests.support.table import Table


@pytest.mark.parametrize(
    ("weapon", "shown"),
    [
        ({"name": "grenades"}, "SD 5, damage 3, blast"),
        ({"name": "Fusils d’assaut"}, "SD 5, damage 3"),
        ({"name": "Fuzis de assalto"}, "SD 5, damage 3"),
        ({"name": "Knives"}, "SD 4, damage 1"),
        ({"name": "Couteaux"}, "SD 4, damage 1"),
        ({"name": "Harpoon"}, "SD 4, damage 1 (not in the list of weapons)"),
        ({"name": "Harpoon", "sd": 5, "damage": 2}, "SD 5, damage 2"),
    ],
)
def test_a_sheet_finds_a_weapon_by_its_plural_and_says_when_it_finds_none(weapon, shown):
    table = Table("punch")
    table.add("Ana", tier="contractor", weapons=[weapon])
    entries = (entry for section in table.ruleset.card(table.play().actor("ana")) for entry in section.entries)
    assert [language("en").show(entry.detail) for entry in entries if entry.label == weapon["name"]] == [shown]
