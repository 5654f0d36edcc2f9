from pathlib import Path

from app.store.documents import state_codec
from tests.rulesets.naruto.dojo import duel, ninja, why

# Kaito has cast Skin, which is still going, and has made his Stealth roll against Ren by 5.
STALKING = Path(__file__).with_name("stalking_in_format_1.json")


def test_a_format_1_fight_keeps_its_active_jutsu_and_its_open_sneak_attack():
    fight = duel(ninja(22, skills={"Stealth": 15}))
    fight.state = state_codec(fight.ruleset).load(STALKING.read_bytes())
    (skin,) = fight.actor("kaito").situation.active_spells
    assert (skin.name, skin.upkeep, skin.left) == ("Skin", 1, 3)
    assert dict(fight.do("notice", total=9)[0].text.args)["margin"] == 4
    fight.do("attack", total=10)
    assert why(fight.defenses()["parry"]) == "No active defense against an unnoticed attack."
