"""A number that a stat block states is the one that is rolled."""

import pytest

from app.rules.imported import Attack, Damage, Skill, Trait
from tests.importing.previews import GAMES
from tests.importing.test_as_a_sheet import adopt, character
from tests.support.table import Table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("traits", [(), (Trait("Combat Reflexes"),)])
def test_an_imported_fast_draw_rolls_at_its_stated_level(game, traits):
    given = character(skills=(Skill("Fast-Draw (Knife)", 17),), traits=traits)
    table = Table(game)
    table.add("Ren", **adopt(game, given, adopt(game, given).sheet).sheet.model_dump())
    assert table.do("roll", combatant_id="ren", trait="skill:Fast-Draw (Knife)")[0].receipt.total == 17


@pytest.mark.parametrize("game", GAMES)
def test_multiplied_damage_stays_multiplied(game):
    given = character(attacks=(Attack("Cannon", level=12, damage=Damage(6, multiplier=20, type="cr")),))
    assert str(adopt(game, given).sheet.weapons["Cannon"].damage) == "6d×20"
