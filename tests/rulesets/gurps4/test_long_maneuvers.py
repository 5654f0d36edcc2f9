from tests.rules.setting import effects
from tests.rulesets.gurps.test_resuming import duel


def test_an_effect_of_one_action_holds_for_both_blows_of_an_all_out_attack():
    table = duel("gurps4")
    table.do("add_effect", combatant_id="mei", name="Blessed", ends="actions", modifiers={"attack": 2})
    for way in ("twice", None):
        receipt = table.do("attack", weapon="punch", target="ren", all_out=way, outcome="failure")[0].receipt
        assert "Blessed" in [term.label for term in receipt.terms]
    assert effects(table, "Mei") == {}
