import pytest

from tests.rulesets.gurps4.arena import BOW, SWORD, Duel, having

SHIELD = {"skills": {"Shield": 14}, "armor": {"shield": 2}}
RAPIER = {"attacks": [SWORD | {"parry_kind": "fencing"}]}
KARATE = {"attacks": [], "skills": {"Karate": 16}}
MASTER = {"advantages": having("Trained by a Master")}


def attacked(bo=None, ana=None, **choices):
    fight = Duel(ana, bo)
    fight.attack(**choices)
    return fight


def parries(fight, times):
    scores = []
    for _ in range(times):
        fight.attack(force=True)
        scores.append(fight.defend("parry", 3).total)
    return scores


def test_a_shield_and_combat_reflexes_help_every_defense():
    fight = attacked(SHIELD | {"advantages": having("Combat Reflexes")})
    assert fight.defenses() == {"parry": 14, "block": 13, "dodge": 11}


@pytest.mark.parametrize(("bo", "parry"), [({}, 12), (RAPIER, 14), (KARATE, 14)])
def test_a_retreat_gives_3_to_a_dodge_or_a_nimble_parry_and_1_to_the_rest(bo, parry):
    assert attacked(bo | {"overrides": {"block": 9}}).defenses(retreat=True) == {
        "parry": parry,
        "dodge": 11,
        "block": 10,
    }


def test_one_retreat_covers_that_foe_s_next_blow():
    fight = attacked(all_out="twice")
    fight.defend("dodge", retreat=True)
    fight.attack()
    assert fight.defenses()["dodge"] == 11


@pytest.mark.parametrize(
    ("bo", "scores"), [({}, [11, 7, 3]), (RAPIER, [11, 9, 7]), (MASTER, [11, 9, 7]), (RAPIER | MASTER, [11, 10, 9])]
)
def test_each_further_parry_is_harder_until_the_next_turn(bo, scores):
    fight = Duel(bo=bo)
    assert parries(fight, 3) == scores
    fight.next(2)
    assert parries(fight, 1) == [11]


def test_two_uses_of_one_weapon_share_a_count_and_another_weapon_has_its_own():
    fight = Duel(bo={"attacks": [SWORD | {"name": name} for name in ("Sword (swing)", "Sword (thrust)", "Axe")]})
    parries(fight, 1)
    fight.attack(force=True)
    assert [fight.defenses(weapon=name)["parry"] for name in ("Sword (thrust)", "Axe")] == [7, 11]


def test_a_table_may_count_each_bare_hand_apart():
    assert parries(Duel(bo=KARATE, defenses={"each_hand_counts": True}), 3) == [11, 11, 7]


def test_a_shield_blocks_once_a_turn():
    fight = attacked(SHIELD, all_out="twice")
    fight.defend("block")
    fight.attack()
    assert "block" not in fight.defenses()


def test_an_unbalanced_weapon_that_has_attacked_cannot_parry():
    fight = Duel({"attacks": [SWORD | {"parry_kind": "unbalanced"}]})
    fight.attack(17)
    fight.next()
    fight.attack()
    assert fight.defenses() == {"dodge": 9}


@pytest.mark.parametrize(("kind", "parry"), [("cutting", 5), ("impaling", 8)])
def test_untrained_hands_parry_a_swing_at_minus_3(kind, parry):
    assert attacked({"attacks": []}, {"attacks": [SWORD | {"type": kind}]}).defenses()["parry"] == parry


def test_an_arrow_is_blocked_or_dodged_and_a_shield_is_no_help_against_a_bullet():
    assert attacked(SHIELD, weapon="Bow").defenses() == {"block": 12, "dodge": 10, "drop": 13}
    assert attacked(SHIELD, {"attacks": [BOW | {"name": "Rifle", "type": "piercing"}]}).defenses() == {
        "dodge": 8,
        "drop": 11,
    }


def test_dodge_and_drop_ends_on_the_ground():
    fight = attacked(weapon="Bow")
    fight.defend("drop")
    assert fight.actor("Bo").situation.posture == "lying"


def test_a_flail_is_hard_to_parry_and_to_block():
    fight = attacked(SHIELD, {"attacks": [SWORD | {"name": "Flail"}]})
    assert fight.defenses() == {"parry": 9, "block": 10, "dodge": 10}


def test_an_acrobatic_dodge_gives_2():
    fight = attacked({"skills": {"Acrobatics": 12}})
    fight.do("tumble", total=10)
    assert fight.defenses()["dodge"] == 10
