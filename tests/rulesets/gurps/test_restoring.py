import pytest

from tests.rulesets.gurps.test_resuming import duel

pytestmark = pytest.mark.parametrize("game", ["naruto", "gurps4"])


@pytest.mark.parametrize("name", ["Mei", "Ren"])
def test_restoring_ends_shock_stun_and_the_rolls_owed_in_or_out_of_turn(game, name):
    table = duel(game)
    table.do("damage", combatant_id=name.lower(), amount=8)
    assert table.actor(name).situation.shock
    table.do("restore", combatant_id=name.lower())
    assert [row.tags for row in table.board().rows] == [(), ()]
    assert [prompt.kind for prompt in table.state.prompts] == ["turn"]
    table.do("end_turn")
    assert table.actor(name).situation.shock == 0


def test_restoring_lifts_whom_a_wound_felled_and_not_who_chose_to_kneel(game):
    table = duel(game)
    table.do("damage", combatant_id="ren", amount=8)
    table.do("check", total=13)
    table.do("set_posture", combatant_id="mei", posture="kneeling")
    assert table.actor("Ren").situation.posture == "lying"
    for each in ("mei", "ren"):
        table.do("restore", combatant_id=each)
    assert [each.situation.posture for each in table.play().combatants()] == ["kneeling", "standing"]
