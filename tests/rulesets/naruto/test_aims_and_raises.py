"""Aiming, feints, boosts, and the scores that follow a raised attribute."""

from app.rulesets.naruto.settings import Settings
from app.rulesets.naruto.sheet.advancement import purchases
from app.rulesets.naruto.sheet.model import NinjaSheet
from tests.rulesets.naruto.dojo import KUNAI, dojo, duel, ninja, terms

THROWER = ninja(attacks=[KUNAI | {"level": 14, "accuracy": 2}])


def test_an_aim_holds_for_one_foe_and_can_be_kept_at_its_maximum():
    fight = dojo(kaito=THROWER, ren=ninja(), mei=ninja())
    for _ in range(5):
        fight.do("aim", weapon="Kunai", target="mei")
        fight.next_round()
    assert [fight.attacks(target=each)["plain"].receipt.total for each in ("mei", "ren")] == [19, 14]


def test_a_distance_is_kept_for_each_target():
    fight = dojo(kaito=THROWER, ren=ninja(), mei=ninja())
    for target, distance in (("ren", 7), ("mei", 20)):
        fight.attack("Kunai", 16, target, distance=distance)
        fight.next_round()
    assert [fight.attacks(target=each)["plain"].receipt.total for each in ("ren", "mei")] == [11, 8]


def test_a_feint_takes_the_posture_and_is_resisted_without_shock():
    fight = duel()
    fight.do("adjust", combatant_id="ren", meter="hp", change="-3")
    fight.do("change_posture", posture="kneeling")
    assert fight.do("feint", target="ren", total=10)[0].receipt.total == 20
    assert terms(fight.do("resist_feint", total=10)[0].receipt) == [("Karate", 12)]


def test_a_ninjas_own_boost_and_modifier_are_not_credited_to_the_gm():
    jutsu = {"name": "Focus", "level": 15, "effect": "boost", "boosts": "attack", "boost": 2}
    fight = duel(ninja(22, jutsu=[jutsu]))
    fight.do("cast", jutsu="Focus", total=10)
    fight.do("add_effect", combatant_id="kaito", name="Smoke", modifiers={"attack": -1})
    receipt = fight.attacks(modifier=1)["plain"].receipt
    assert [term.label for term in receipt.terms if term.rule == "GM"] == ["Smoke"]
    assert receipt.total == 24


def bought(sheet, attribute):
    purchase = next(each for each in purchases(Settings(), sheet) if each.key == attribute)
    return NinjaSheet.model_validate(sheet.model_dump() | dict(purchase.changes))


def test_perception_and_will_follow_a_raised_iq_even_where_they_were_typed():
    sheet = bought(NinjaSheet(iq=12, overrides={"per": 14, "will": 11, "hp": 15}), "iq")
    assert (sheet.iq, sheet.per, sheet.will, sheet.max_hp) == (13, 15, 12, 15)


def test_typed_scores_gain_what_derived_ones_would():
    typed = {"hp": 15, "vitality": 70, "basic_speed": 5.75, "move": 7, "fatigue": 30}
    gained = bought(NinjaSheet(overrides=typed), "ht").overrides.model_dump(exclude_none=True)
    assert gained == {"hp": 16, "vitality": 75, "basic_speed": 6, "move": 8, "fatigue": 30}
