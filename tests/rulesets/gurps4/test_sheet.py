import pytest

from app.rulesets.gurps4.sheet.strength import basic_damage
from tests.rulesets.gurps4.arena import SWORD, Duel, having, say
from tests.support.api import FIGHTER
from tests.support.table import Table


def test_the_smallest_sheet_fights_with_hit_points_from_st():
    table = Table("gurps4")
    table.add("Ana", **FIGHTER | {"dx": 13})
    table.add("Bo", **FIGHTER)
    table.begin()
    table.do("attack", target="bo", total=10)
    table.do("defend", defense="parry", total=15)
    table.do("roll_damage", total=4)
    assert [(meter.key, meter.value, meter.max) for meter in table.actor("Bo").meters] == [
        ("hp", 7, 10),
        ("fp", 11, 11),
    ]


def test_the_order_is_basic_speed_then_dx_whatever_the_load():
    table = Table("gurps4")
    table.add("Hardy", dx=10, ht=14)
    table.add("Deft", dx=14, ht=10)
    table.add("Laden", dx=12, ht=13, armor={"encumbrance": 4})
    table.begin()
    assert table.order == ["Laden", "Deft", "Hardy"]


@pytest.mark.parametrize(
    ("st", "thrust", "swing"),
    [
        (1, "1d−6", "1d−5"), (4, "1d−5", "1d−4"), (7, "1d−3", "1d−2"), (10, "1d−2", "1d"), (26, "2d+2", "5d"),
        (27, "3d−1", "5d+1"), (32, "3d+1", "6d−1"), (44, "4d+1", "7d−1"), (45, "5d", "7d+1"), (65, "7d+1", "9d+2"),
        (75, "8d+2", "10d+2"), (100, "11d", "13d"), (125, "13d", "15d"),
    ],
)  # fmt: skip
def test_damage_by_st(st, thrust, swing):
    assert (str(basic_damage(st, "thrust")), str(basic_damage(st, "swing"))) == (thrust, swing)


@pytest.mark.parametrize(("load", "move", "dodge"), [(0, 6, 9), (1, 4, 8), (2, 3, 7), (3, 2, 6), (4, 1, 5)])
def test_a_load_takes_fifths_of_move_and_points_of_dodge(load, move, dodge):
    fight = Duel({"armor": {"encumbrance": load}})
    assert (fight.score("Ana", "Move"), fight.score("Ana", "Dodge")) == (move, dodge)


@pytest.mark.parametrize(
    ("skill", "level", "damage"),
    [("Karate", 13, 0), ("Karate", 14, 2), ("Karate", 15, 4), ("Boxing", 15, 2), ("Brawling", 15, 0), ("Briga", 16, 2)],
)
def test_training_adds_to_each_die_of_a_punch(skill, level, damage):
    fight = Duel({"st": 21, "skills": {skill: level}})
    fight.attack(weapon="punch")
    fight.do("defend", defense="none")
    assert fight.do("roll_damage", total=7)[0].receipt.total == 7 - 1 + damage


@pytest.mark.parametrize(("skill", "parry"), [("Broadsword", 10), ("Staff", 12), ("Knife", 9)])
def test_a_parry_is_three_and_half_the_skill(skill, parry):
    fight = Duel(bo={"skills": {skill: 15}, "attacks": [{"name": "Mine", "skill": skill}]})
    fight.attack()
    assert fight.defenses()["parry"] == parry


def test_a_load_hinders_karate_without_forbidding_it():
    fight = Duel({"skills": {"Karate": 20}, "armor": {"encumbrance": 2}, "attacks": []})
    assert (fight.attack(weapon="punch").total, fight.score("Ana", "Parry")) == (18, 11)


def test_a_weapon_master_hits_harder_only_with_the_weapons_listed():
    swung = [SWORD | {"damage": "sw"}, SWORD | {"name": "Axe", "damage": "sw"}]
    sheet = Duel({"attacks": swung, "advantages": [{"name": "Weapon Master", "weapons": "sword"}]}).actor("Ana").sheet
    assert [[term.value for term in sheet.weapons[name].to_damage] for name in ("Sword", "Axe")] == [[2], []]


def test_typed_scores_stand_in_for_derived_ones():
    typed = {"hp": 15, "fatigue": 9, "basic_speed": 7.25, "move": 8, "dodge": 12}
    fight = Duel({"overrides": typed, "advantages": having("Combat Reflexes")})
    assert (fight.meter("Ana", "hp"), fight.meter("Ana", "fp")) == (15, 9)
    assert (fight.score("Ana", "Move"), fight.score("Ana", "Dodge")) == (8, 12)


def test_copies_of_one_sheet_act_in_the_order_of_their_numbers():
    table = Table("gurps4")
    table.add("Guard", "npc")
    table.begin({"character_id": "guard", "count": 6})
    table.do("join", character_id="guard")
    assert table.order == [f"Guard {number}" for number in range(1, 8)]


def test_an_attribute_says_what_changes_its_roll():
    fight = Duel({"advantages": having("Fit")})
    ht = next(each for each in fight.ruleset.card(fight.actor("Ana"))[0].entries if say(each.label) == "HT")
    assert (ht.value, say(ht.detail)) == (13, "12, Fit +1")


@pytest.mark.parametrize(("level", "label"), [(12, "Bite"), (14, "Brawling"), (None, "Brawling")])
def test_an_attack_with_a_level_of_its_own_is_not_named_for_a_skill_at_another(level, label):
    bite = {"name": "Bite", "kind": "unarmed", "damage": "1d", "level": level}
    skill = Duel({"skills": {"Brawling": 14}, "attacks": [bite]}).actor("Ana").sheet.weapons["Bite"].skill
    assert (say(skill.label), skill.value) == (label, level or 14)
