"""What the names on a sheet tell the rules."""

import pytest

from app.rules.receipts import total
from app.rulesets.gurps4.settings import Settings
from app.rulesets.gurps4.sheet.model import FourthSheet
from app.rulesets.gurps4.sheet.quick import Quick, quick_sheet
from tests.rulesets.gurps4.arena import BOW, SWORD, Duel, having

SHIELDED = {"armor": {"shield": 2}, "skills": {"Shield": 12}}


def against(attack):
    fight = Duel({"attacks": [attack]}, SHIELDED)
    fight.attack()
    return fight.defenses()


@pytest.mark.parametrize("name", ["Longbow", "Bodkin arrows", "Arco longo", "Arbalète", "Pistol crossbow", "Sling"])
def test_an_arrow_that_pierces_can_be_blocked(name):
    assert against(BOW | {"name": name, "type": "piercing"}) == {"dodge": 10, "drop": 13, "block": 11}


@pytest.mark.parametrize("attack", [{"name": "Glock", "type": "piercing"}, {"name": "Pistol", "type": "cutting"}])
def test_a_firearm_is_known_by_its_type_or_its_name(attack):
    assert against(BOW | attack) == {"dodge": 8, "drop": 11}


@pytest.mark.parametrize(
    ("weapon", "kind", "wounds", "fires"),
    [
        ("Pistol", "ranged", "piercing", "bullet"),
        ("Laser rifle", "ranged", "burning", "bullet"),
        ("Bow", "ranged", "impaling", ""),
        ("Axe", "weapon", "cutting", ""),
    ],
)
def test_a_quick_npcs_damage_type_follows_its_weapon(weapon, kind, wounds, fires):
    arm = quick_sheet(Quick(weapon=weapon, kind=kind), Settings()).weapons[weapon]
    assert (arm.type, arm.projectile) == (wounds, fires)


@pytest.mark.parametrize(
    ("mastery", "helped"),
    [
        ({"name": "Weapon Master (Bow)"}, {"Longbow"}),
        ({"name": "Weapon Master", "weapons": "Bow"}, {"Longbow"}),
        ({"name": "Weapon Master: Swords and Crossbow"}, {"Broadsword", "Crossbow"}),
        ({"name": "Weapon Master (All)"}, {"Broadsword", "Longbow", "Crossbow"}),
        ({"name": "Weapon Master"}, {"Broadsword", "Longbow", "Crossbow"}),
    ],
)
def test_weapon_master_holds_for_the_weapons_that_it_names_and_for_no_gun(mastery, helped):
    kinds = {"Broadsword": "weapon", "Longbow": "ranged", "Crossbow": "ranged", "Pistol": "ranged"}
    attacks = [{"name": name, "kind": kind, "level": 14, "damage": "thr+2"} for name, kind in kinds.items()]
    sheet = FourthSheet(advantages=[mastery], attacks=attacks)
    assert {name for name, arm in sheet.weapons.items() if total(arm.to_damage) == 2} == helped


def test_a_two_handed_flail_is_as_hard_to_stop_as_any_flail():
    assert against(SWORD | {"skill": "Two-Handed Flail"}) == {"dodge": 10, "parry": 9, "block": 9}


@pytest.mark.parametrize(("rolled", "fate"), [(12, ""), (13, "unconscious"), (14, "unconscious"), (17, "dead")])
def test_a_death_roll_made_only_by_hard_to_kill_is_a_collapse(rolled, fate):
    fight = Duel(bo={"advantages": having("Hard to Kill 2")})
    fight.hurt("Bo", 24)
    fight.check("death", rolled)
    condition = fight.actor("Bo").condition
    assert (condition.unconscious, condition.dead) == (fate == "unconscious", fate == "dead")


def test_whoever_collapses_still_owes_the_other_death_rolls():
    fight = Duel(bo={"advantages": having("Hard to Kill 2")})
    fight.hurt("Bo", 36)
    fight.check("death", 14)
    assert fight.checks() == {"death": 14}


@pytest.mark.parametrize(
    ("traits", "on_a_spell", "regained"), [((), 0, 2), (("Fit",), 0, 4), (("Very Fit",), 0, 4), (("Fit",), 6, 3)]
)
def test_the_fit_regain_fatigue_twice_as_fast_except_what_spells_cost(traits, on_a_spell, regained):
    fight = Duel({"advantages": having(*traits)})
    fight.do("spend_fp", combatant_id="ana", amount=8 - on_a_spell)
    if on_a_spell:
        fight.do("spend_fp", combatant_id="ana", amount=on_a_spell, on_a_spell=True)
    fight.do("end")
    fight.do("rest", amount=20, unit="minutes")
    assert fight.actor("Ana").condition.fatigue == 8 - regained
